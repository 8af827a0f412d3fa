//! The campaign map: a stop for each level, which opens once the one before it is won.

mod land;

use self::land::Land;
use super::action::{Action, Opening, Place};
use super::context::Context;
use super::play::stars;
use super::words::count;
use crate::art::{enemies, icons};
use crate::content::{BuiltIn, Region};
use crate::format::parse;
use crate::store::Record;
use crate::ui::{Color, GAP, Rect, Role, Screen, TARGET, Vec2, vec2};

/// The side of a stop's button.
const STOP: f32 = 50.0;

struct Stop {
    level: BuiltIn,
    name: String,
    region: Region,
}

pub struct Campaign {
    stops: Vec<Stop>,
}

impl Campaign {
    pub fn new() -> Campaign {
        let stop = |level: BuiltIn| {
            let json = parse(level.id, level.text).ok()?;
            let region = json.get("region").and_then(|json| json.one_of("region", &Region::NAMED).ok());
            let name = json.get("name")?.text(usize::MAX).ok()?.into();
            Some(Stop { level, name, region: region.unwrap_or(Region::Meadow) })
        };
        Campaign { stops: BuiltIn::campaign().filter_map(stop).collect() }
    }

    fn record(&self, index: usize, cx: &Context) -> Record {
        cx.profile.progress().record(self.stops[index].level.id)
    }

    pub fn describe(&self, ui: &mut Screen<Action>, cx: &Context) {
        let mut map = ui.window;
        let bar = map.cut_top(TARGET + 2.0 * GAP);
        ui.edge_panel(bar);
        self.header(ui, bar.inset(GAP), cx);

        let regions: Vec<Region> = self.stops.iter().map(|stop| stop.region).collect();
        ui.scroll("Map", map, 0.0, &mut |ui| {
            let land = Land::lay_out(ui, &regions, map.h);
            land.draw(&mut ui.canvas);
            for (index, &center) in land.stops.iter().enumerate() {
                if let Some(band) = land.bands.iter().find(|band| band.first == index) {
                    sign(ui, band.rect, band.region);
                }
                self.stop(ui, index, center, land.spacing, cx);
            }
        });
    }

    fn header(&self, ui: &mut Screen<Action>, mut line: Rect, cx: &Context) {
        ui.button("Main menu", Action::Go(Place::Title)).only(icons::BACK);
        ui.place(line.cut_left(TARGET));
        let earned: u32 = (0..self.stops.len()).map(|index| self.record(index, cx).best_stars()).sum();
        let most = self.stops.len() * 3;
        let (label, caption) = (format!("{} of {most}", count(earned, "star")), format!("{earned}/{most}"));
        ui.chip(&label).caption(&caption).icon(icons::STAR);
        let tally = line.cut_right(ui.row_width() + GAP);
        ui.place(tally);
        let style = if line.w < 200.0 { ui.body().bold() } else { ui.huge() };
        ui.line_in(Role::Title, line.inset_by(GAP, 0.0), style, "Campaign");
    }

    fn stop(&self, ui: &mut Screen<Action>, index: usize, center: Vec2, width: f32, cx: &Context) {
        let (record, Stop { name, region, .. }, number) =
            (self.record(index, cx), &self.stops[index], index + 1);
        let (earned, medal) = (record.best_stars(), record.medals.contains(&true));
        let open = index == 0 || earned > 0 || self.record(index - 1, cx).best_stars() > 0;
        let rect = Rect::around(center, STOP, STOP);
        if self.stops.get(number).is_none_or(|next| next.region != *region) {
            let boss = [enemies::KING, enemies::WITCH, enemies::GIANT][*region as usize];
            ui.canvas.picture(boss, rect.at(0.5, 0.28), 0.8, Color::WHITE);
        }
        ui.canvas.fill(rect.inset(-1.0).moved(0.0, 3.0), 12.0, Color::OUTLINE.faded(0.3));

        let honors = if medal { " and a medal" } else { "" };
        let label = format!("Level {number}: {name}, {}{honors}", count(earned, "star"));
        let button = ui.button(&label, Action::Open(Opening::Briefing(number as u8))).key(name);
        button.primary(open && earned == 0).unless(!open, &format!("Win level {index} first."));
        let (face, ink) = ui.tile(rect);
        if open {
            ui.canvas.label(face.center(), ui.large().colored(ink), &number.to_string());
        } else {
            ui.canvas.outline(rect, 10.0, 2.0, ink);
            ui.canvas.icon(icons::LOCK, face.center(), 22.0, ink);
        }
        if earned > 0 {
            stars(&mut ui.canvas, Rect::around(rect.at(0.5, -0.05), STOP, 20.0), earned);
        }
        if medal {
            ui.canvas.icon(icons::MEDAL, rect.at(1.0, 0.8), 26.0, Color::WHITE);
        }
        let style = ui.small().bold().centered().colored(ui.theme.card);
        let width = style.width(name).min(width - 14.0);
        let plate = Rect::new(center.x - width / 2.0, rect.bottom() + 9.0, width, style.height(name, width));
        ui.canvas.fill(plate.inset_by(-5.0, -2.0), 8.0, ui.theme.ink.faded(if open { 1.0 } else { 0.8 }));
        ui.canvas.paragraph(plate, style, name);
    }
}

fn sign(ui: &mut Screen<Action>, band: Rect, region: Region) {
    let name = ["The Meadow", "The Marsh", "The Snow Pass"][region as usize];
    let style = ui.large().centered();
    let center = vec2(band.center().x, band.y + style.leading() / 2.0 + 14.0);
    let rect = Rect::around(center, (style.width(name) + 4.0 * GAP).min(band.w), style.leading() + GAP);
    ui.panel(rect);
    ui.text_in(Role::Heading, rect, style, name);
}
