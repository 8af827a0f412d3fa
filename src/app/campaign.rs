//! The campaign map: a road through three regions, with a stop for each level.

use super::action::{Action, Opening, Place};
use super::context::Context;
use super::play::stars;
use super::scene::{Palette, scatter};
use super::words::count;
use crate::art::icons;
use crate::content::{BuiltIn, Region};
use crate::format::parse;
use crate::store::Record;
use crate::ui::{Color, GAP, PAD, Rect, Role, Screen, TARGET, Vec2, bounded, vec2};

const STOP: f32 = 54.0;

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
            Some(Stop {
                level,
                name: json.get("name")?.text(usize::MAX).ok()?.into(),
                region: region.unwrap_or(Region::Meadow),
            })
        };
        Campaign { stops: BuiltIn::campaign().filter_map(stop).collect() }
    }

    fn record(&self, index: usize, cx: &Context) -> Record {
        cx.profile.progress().record(self.stops[index].level.id)
    }

    pub fn describe(&self, ui: &mut Screen<Action>, cx: &Context) {
        let mut map = ui.window;
        let earned: u32 = (0..self.stops.len()).map(|index| self.record(index, cx).best_stars()).sum();
        let header = &mut |ui: &mut Screen<Action>| {
            let mut line = ui.take(TARGET);
            ui.button("Main menu", Action::Go(Place::Title)).only(icons::BACK);
            ui.place(line.cut_left(TARGET));
            let total = format!("{earned}/{}", self.stops.len() * 3);
            ui.chip(&format!("{} of {}", count(earned, "star"), self.stops.len() * 3))
                .caption(&total)
                .icon(icons::STAR);
            let tally = line.cut_right(ui.row_width() + GAP);
            ui.place(tally);
            ui.line_in(
                Role::Title,
                line.inset_by(GAP, 0.0),
                if line.w < 200.0 { ui.body().bold() } else { ui.huge() },
                "Campaign",
            );
        };
        let bar = map.cut_top(TARGET + 2.0 * GAP);
        ui.panel(Rect::new(-PAD, -PAD, bar.w + 2.0 * PAD, bar.h + PAD));
        ui.within(bar.inset(GAP), header);

        let regions: Vec<&[Stop]> = self.stops.chunk_by(|a, b| a.region == b.region).collect();
        let across = ((map.w / (124.0 * ui.text_scale)) as usize).clamp(1, 8);
        let across = [1, 2, 4, 8]
            .into_iter()
            .rfind(|&even| even <= across.max(if map.w >= 340.0 * ui.text_scale { 4 } else { 2 }))
            .unwrap_or(1);
        let rows: usize = regions.iter().map(|stops| stops.len().div_ceil(across)).sum();
        let head = ui.large().leading() + 22.0;
        let pitch = (STOP + 44.0 + 2.0 * ui.small().leading())
            .max((map.h - head * regions.len() as f32) / rows as f32)
            .floor();
        ui.scroll("Map", map, 0.0, &mut |ui| {
            let (mut first, mut row) = (0, 0);
            for stops in &regions {
                let band = ui.take(head + pitch * stops.len().div_ceil(across) as f32);
                ui.space(-GAP);
                // The road snakes: every other row runs from right to left.
                let place = |index: usize| {
                    let column = if (row + index / across) % 2 == 0 {
                        index % across
                    } else {
                        across - 1 - index % across
                    };
                    let wobble = if across == 8 { (index % 2) as f32 * pitch * 0.14 } else { 0.0 };
                    vec2(
                        band.x + band.w * (column as f32 + 0.5) / across as f32,
                        band.y + head + (index / across) as f32 * pitch + STOP / 2.0 + GAP + wobble,
                    )
                };
                let points: Vec<Vec2> = (0..stops.len()).map(place).collect();
                land(ui, stops[0].region, band, &points);
                for (index, &center) in points.iter().enumerate() {
                    self.stop(ui, first + index, center, band.w / across as f32, cx);
                }
                (first, row) = (first + stops.len(), row + stops.len().div_ceil(across));
            }
            ui.space(GAP);
        });
    }

    fn stop(&self, ui: &mut Screen<Action>, index: usize, center: Vec2, width: f32, cx: &Context) {
        let (record, name, number) = (self.record(index, cx), &self.stops[index].name, index + 1);
        let open = index == 0 || record.best_stars() > 0 || self.record(index - 1, cx).best_stars() > 0;
        let medal = record.medals.contains(&true);
        let label = format!(
            "Level {number}: {name}, {}{}",
            count(record.best_stars(), "star"),
            if medal { " and a medal" } else { "" }
        );
        let button = ui.button(&label, Action::Open(Opening::Briefing(number as u8))).key(name);
        button.primary(open && record.best_stars() == 0).unless(!open, &format!("Win level {index} first."));
        let rect = Rect::around(center, STOP, STOP);
        let (face, ink) = ui.tile(rect);
        if open {
            ui.canvas.label(face.center(), ui.large().colored(ink), &number.to_string());
        } else {
            ui.canvas.icon(icons::LOCK, face.center(), 22.0, ink);
        }
        if record.best_stars() > 0 {
            stars(&mut ui.canvas, Rect::around(rect.at(0.5, 0.0), STOP, 20.0), record.best_stars());
        }
        if medal {
            ui.canvas.disc(rect.at(1.0, 0.8), 11.0, ui.theme.ink);
            ui.canvas.disc(rect.at(1.0, 0.8), 9.0, ui.theme.gold);
            ui.canvas.icon(icons::CHECK, rect.at(1.0, 0.8), 13.0, ui.theme.ink);
        }
        let style = ui.small().bold().centered().colored(ui.theme.ink);
        let width = style.width(name).min(width - 14.0);
        let plate = Rect::new(center.x - width / 2.0, rect.bottom() + 7.0, width, style.height(name, width));
        ui.canvas.fill(plate.inset_by(-5.0, -2.0), 7.0, ui.theme.card.faded(0.92));
        ui.canvas.paragraph(plate, style, name);
    }
}

/// A region's stretch of the map, with the road through `points`.
fn land(ui: &mut Screen<Action>, region: Region, band: Rect, points: &[Vec2]) {
    let (palette, canvas) = (Palette::of(region), &mut ui.canvas);
    canvas.fill(band, 0.0, palette.ground);
    let (first, last) = (points[0], points[points.len() - 1]);
    let road: Vec<Vec2> = [vec2(first.x, band.y + 11.0)]
        .into_iter()
        .chain(points.iter().copied())
        .chain([vec2(last.x, band.bottom())])
        .collect();
    let clear_of_road = |at: Vec2| {
        road.windows(2).all(|pair| {
            let run = pair[1] - pair[0];
            let nearest =
                pair[0].lerp(pair[1], bounded((at - pair[0]).dot(run) / run.dot(run).max(1.0), 0.0, 1.0));
            (at - nearest).length() > 44.0
        })
    };
    for (width, color) in [(27.0, palette.verge), (22.0, palette.road)] {
        road.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], width, color));
    }
    canvas.fill(Rect::around(vec2(first.x, band.y + 5.0), 22.0, 30.0), 0.0, palette.road);
    let scenery = [
        palette.scenery("tree"),
        palette.scenery("tree"),
        palette.scenery("rock"),
        palette.scenery("detail"),
    ]
    .concat();
    let (columns, rows) = ((band.w / 46.0) as u32, ((band.h - 40.0) / 34.0) as u32);
    for seed in (0..columns * rows).filter(|&seed| scatter(seed + 500) < 0.5) {
        let at = vec2(
            band.x + ((seed % columns) as f32 + scatter(seed)) * 46.0,
            band.y + 40.0 + (seed / columns) as f32 * 34.0,
        );
        if clear_of_road(at) {
            canvas.picture(
                scenery[(scatter(seed + 900) * scenery.len() as f32) as usize],
                at,
                0.72,
                Color::WHITE,
            );
        }
    }
    let (name, style) =
        (["The Meadow", "The Marsh", "The Snow Pass"][region as usize], ui.large().centered());
    let sign = Rect::around(
        vec2(band.center().x, band.y + style.leading() / 2.0 + 12.0),
        (style.width(name) + 2.0 * PAD).min(band.w),
        style.leading() + GAP,
    );
    ui.panel(sign);
    ui.text_in(Role::Heading, sign, style, name);
}
