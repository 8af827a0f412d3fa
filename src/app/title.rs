//! The title screen: a still of the game itself, under the logo.

use super::action::{Action, Opening, Place};
use super::context::Context;
use super::scene::{Camera, Palette, Scene, Shot};
use super::settings::mute_button;
use crate::art::{Picture, icons, title};
use crate::content::{Level, Plan, Stop};
use crate::run::play_out;
use crate::sim::{Checksum, Game};
use crate::store::Shelf;
use crate::ui::{Color, GAP, PAD, Pose, Rect, Role, Screen, Spread, bounded, vec2};

/// The step of the staged battle that the picture shows.
const POSED_AT: u32 = 96;

pub struct Title {
    level: Level,
    game: Game,
    scene: Scene,
    /// The newest unfinished run.
    pub saved: Option<u64>,
}

impl Title {
    pub fn new(cx: &Context) -> Title {
        let level = Level::read("title", include_str!("../../assets/title/level.json"))
            .expect("the title's level is valid");
        let plan = Plan::read("title", include_str!("../../assets/title/plan.json"), &level)
            .expect("its plan is valid");
        let mut game = Game::new(level.rules.clone());
        let stop = Stop { tick: POSED_AT, waves: 1, checksum: Checksum(0) };
        _ = play_out(&mut game, &plan, Some(stop), |_, _| Ok::<(), ()>(()));
        let saved = cx.profile.vault.serials(Shelf::Game).first().copied();
        Title { scene: Scene::new(&level, Palette::of(level.region)), level, game, saved }
    }

    pub fn describe(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let (window, wide) = (ui.window, ui.window.w > ui.window.h * 1.2);
        let mut rest = window.inset(GAP);
        let width =
            (300.0 * ui.text_scale.min(1.5) + 2.0 * PAD).min(if wide { rest.w * 0.52 } else { rest.w });
        let height = ui.measure(width - 2.0 * PAD, &mut |ui| self.menu(ui, cx)) + 2.0 * PAD;
        let (panel, logo, stage) = if wide {
            let column = rest.cut_right(width + (window.w - 700.0).max(0.0) * 0.08);
            let panel =
                Rect::around(vec2(column.x + width / 2.0, column.center().y), width, height.min(column.h));
            let logo = rest.cut_top(rest.h * 0.44);
            (panel, logo, rest)
        } else {
            let strip = rest.cut_bottom(height.min(rest.h * 0.66));
            let logo = rest.cut_top(rest.h * 0.52);
            (Rect::around(strip.center(), width, strip.h), logo, rest)
        };
        self.backdrop(ui, stage, cx);
        let logo = Rect::around(logo.center(), logo.w.min(520.0), logo.h).inset_by(PAD, logo.h * 0.05);
        ui.declare(Role::Title, "name", "One Pad Defense", logo);
        ui.canvas.fit(title::LOGO, logo, Color::WHITE);
        ui.panel(panel);
        ui.scroll("Main menu", panel.inset(2.0), PAD - 2.0, &mut |ui| self.menu(ui, cx));
    }

    fn backdrop(&mut self, ui: &mut Screen<Action>, stage: Rect, cx: &Context) {
        let (window, horizon) = (ui.window, stage.y.round());
        let canvas = &mut ui.canvas;
        let sky = Rect { h: horizon + 1.0, ..window };
        canvas.fill(sky, 0.0, Color::hex(0x7cc4f0));
        canvas.glow(
            Rect::new(-horizon, horizon * 0.55, window.w + 2.0 * horizon, horizon * 1.1),
            0.0,
            horizon * 0.55,
            Color::hex(0xfdf3d8),
        );
        let zoom = bounded(horizon / 190.0, 0.6, 2.0);
        for (across, down, size) in [(0.06, 0.3, 1.0), (0.6, 0.16, 0.7), (0.78, 0.45, 0.9), (0.97, 0.2, 0.8)]
        {
            canvas.sprite(
                title::CLOUD.into(),
                Pose::at(sky.at(across, down)).scaled(size, size),
                zoom,
                Color::WHITE.faded(0.9),
            );
        }
        for tile in 0..=(window.w / (399.0 * zoom)) as u32 {
            canvas.picture(
                title::HILLS,
                vec2((198.0 + 399.0 * tile as f32) * zoom, horizon + 2.0),
                zoom,
                Color::WHITE,
            );
        }
        let land = Rect::new(0.0, horizon, window.w, window.h - horizon);
        let frame = stage.inset_by(0.0, stage.h * 0.06).moved(0.0, stage.h * 0.06);
        let view = { Camera::FIT }.view(&self.level, land, Rect { h: frame.h.min(frame.w), ..frame });
        self.scene.draw_ground(canvas, &self.level, view);
        self.scene.draw_actors(canvas, Shot::still(&self.level, &self.game, view, cx));
    }

    fn menu(&self, ui: &mut Screen<Action>, cx: &Context) {
        ui.text_as(
            Role::Text,
            ui.body().bold().centered().colored(ui.theme.accent),
            "The tower defense with no secrets",
        );
        if let Some(serial) = self.saved {
            ui.button("Continue", Action::Go(Place::Run(Shelf::Game, serial)))
                .icon(icons::PLAY)
                .primary(true);
            ui.row(Spread::Fill);
        }
        ui.button("Campaign", Action::Go(Place::Campaign)).icon(icons::FLAG).primary(self.saved.is_none());
        ui.row(Spread::Fill);
        ui.button("One Pad", Action::Go(Place::Level(0)))
            .icon(icons::TARGET)
            .hint("One tower, three enemies, every number shown.");
        ui.row(Spread::Fill);
        let extras = [
            ("Daily map", Action::Go(Place::Daily), icons::CLOCK),
            ("Random map", Action::Open(Opening::RandomMap), icons::DICE),
            ("Editor", Action::Go(Place::Editor), icons::PENCIL),
            ("My levels", Action::Go(Place::MyLevels), icons::ROAD),
            ("Saved games", Action::Open(Opening::Games), icons::REWIND),
            ("Open a file", Action::Open(Opening::File), icons::FOLDER),
        ];
        for (label, action, icon) in extras {
            ui.button(label, action).icon(icon).at_least("Random map");
        }
        ui.row(Spread::Fill);
        for (label, opening, icon) in REFERENCES {
            ui.button(label, Action::Open(opening)).only(icon);
        }
        mute_button(ui, cx);
        if !cx.host.is_browser() {
            ui.button("Quit", Action::Quit).only(icons::CLOSE);
        }
        ui.row(Spread::Fill);
    }
}

const REFERENCES: [(&str, Opening, Picture); 3] = [
    ("Almanac", Opening::Almanac, icons::BOOK),
    ("Help", Opening::Help, icons::HELP),
    ("Settings", Opening::Settings, icons::GEAR),
];

/// Adds the buttons for the almanac, help and settings to the row in the making.
pub fn reference_buttons(ui: &mut Screen<Action>) {
    for (label, opening, icon) in REFERENCES {
        ui.button(label, Action::Open(opening)).icon(icon);
    }
}
