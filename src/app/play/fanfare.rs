//! Announcements over the board: a wave, a boss, and the verdict.

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::scene::scatter;
use crate::app::words::count;
use crate::content::Level;
use crate::sim::Event;
use crate::ui::{Color, Edge, PAD, Pose, Rect, Screen, Vec2, vec2};

const RIBBON_SECONDS: f64 = 1.9;
const CONFETTI_SECONDS: f64 = 3.5;
/// The verdict is left on the board this long before the report covers it.
const REPORT_DELAY: f64 = 1.1;

/// A screen reader gets the same news from the narrator.
struct Ribbon {
    text: String,
    color: Color,
    since: f64,
}

#[derive(Default)]
pub(super) struct Fanfare {
    ribbon: Option<Ribbon>,
    won_at: Option<f64>,
    report_at: Option<f64>,
}

impl Fanfare {
    pub fn witness(&mut self, level: &Level, event: &Event, now: f64) {
        let (blue, red, green) = (Color::hex(0x3b66b0), Color::hex(0xb53636), Color::hex(0x2f7a2c));
        let (text, color) = match *event {
            Event::Wave { wave, .. } if wave as usize == level.rules.waves.len() => ("Last wave".into(), red),
            Event::Wave { wave, .. } => (format!("Wave {wave}"), blue),
            Event::Spawn { kind, .. } if level.enemy_look(kind).boss => {
                (level.enemy_look(kind).look.title.chars().take(20).collect(), red)
            }
            Event::Cleared { coins: coins @ 1.., .. } => (format!("Bonus: {}", count(coins, "coin")), green),
            Event::End { won } => {
                (self.won_at, self.report_at) = (won.then_some(now), Some(now + REPORT_DELAY));
                if won { ("Victory!".into(), green) } else { ("The keep has fallen".into(), red) }
            }
            _ => return,
        };
        self.ribbon = Some(Ribbon { text, color, since: now });
    }

    pub fn is_busy(&self, now: f64) -> bool {
        let ribbon = self.ribbon.as_ref().is_some_and(|ribbon| now < ribbon.since + RIBBON_SECONDS);
        ribbon || self.report_at.is_some() || self.won_at.is_some_and(|at| now < at + CONFETTI_SECONDS)
    }

    /// True once, when the report should open.
    pub fn report_is_due(&mut self, now: f64) -> bool {
        self.report_at.take_if(|at| now >= *at).is_some()
    }

    pub fn draw(&self, ui: &mut Screen<Action>, frame: Rect, cx: &Context) {
        let Some(Ribbon { text, color, since }) = self.ribbon.as_ref().filter(|_| cx.dialogs.is_empty())
        else {
            return;
        };
        let age = ((cx.seconds() - since) / RIBBON_SECONDS) as f32;
        let presence = (age * 9.0).min((1.0 - age) * 6.0).min(1.0);
        if presence > 0.0 {
            let style = if frame.w < 500.0 { ui.large() } else { ui.huge() };
            let drop = if cx.calm() { 0.0 } else { (1.0 - presence) * (1.0 - presence) * -30.0 };
            let center = vec2(frame.center().x, frame.y + style.leading() + 8.0 + drop);
            let band = Rect::around(center, style.width(text) + 3.0 * PAD, style.leading() + 12.0);
            let tails = band.inset_by(-PAD, 4.0).moved(0.0, 8.0);
            for (rect, color) in [(tails, color.mixed(Color::OUTLINE, 0.35)), (band, *color)] {
                ui.canvas.fill(rect, 7.0, color.faded(presence * presence));
                ui.canvas.outline(rect, 7.0, 2.5, Color::OUTLINE.faded(presence * presence));
            }
            ui.canvas.label(center, style.colored(Color::WHITE.faded(presence)), text);
        }
    }

    /// Falls over everything, the report included.
    pub fn draw_confetti(&self, ui: &mut Screen<Action>, cx: &Context) {
        let Some(age) =
            self.won_at.filter(|_| !cx.calm()).map(|at| ((cx.seconds() - at) / CONFETTI_SECONDS) as f32)
        else {
            return;
        };
        for piece in (0..90).filter(|_| age < 1.0) {
            let [across, speed, spin] = [0, 1, 2].map(|part| scatter(piece * 3 + part));
            let sway = Vec2::at_turn(age * 3.0 + spin);
            let at =
                ui.window.at(across, age * (1.4 + speed) - 0.05 - 0.35 * spin) + vec2(sway.x * 18.0, 0.0);
            let color = Color::hex([0xffd95e, 0xef6a55, 0x5f9be0, 0x8fe05a, 0xffffff][piece as usize % 5]);
            ui.canvas.slab(
                Pose::at(at).facing(sway).scaled(1.0, 0.65 + 0.35 * sway.y),
                vec2(6.0, 3.5),
                1.0,
                Edge::Crisp,
                color,
            );
        }
    }
}
