//! "How it resolves", with the level's own numbers.

use super::trace::{against_range, squared};
use super::{Lesson, PAD};
use crate::app::action::Action;
use crate::app::words::{length, time};
use crate::sim::{Length, Spot, Status};
use crate::ui::{Role, Screen};

impl Lesson {
    pub(super) fn explain(&self, ui: &mut Screen<Action>, part: usize) {
        let (heading, paragraphs) = match part {
            0 => ("The order of a step", self.order()),
            1 => ("The range arithmetic", self.arithmetic()),
            _ => ("Why each enemy resolves once", self.once()),
        };
        ui.text_as(Role::Heading, ui.body().bold().colored(ui.theme.accent), heading);
        paragraphs.iter().for_each(|paragraph| ui.text(paragraph));
    }

    fn stride(&self) -> Length {
        self.level.rules.enemy(self.level.rules.waves[0].groups[0].kind).stride()
    }

    fn order(&self) -> Vec<String> {
        vec![
            "Time moves in steps of exactly 0.1 s, whatever the frame rate. In each step:".into(),
            format!("1. Active enemies move {} px, and any now due enter.", length(self.stride())),
            "2. The tower fires, if it is ready and has a target.".into(),
            "3. An enemy with no HP left is killed, and pays.".into(),
            "4. An enemy still active at the end of the path leaks.".into(),
            "5. No lives left is a loss. All enemies resolved is a win.".into(),
        ]
    }

    fn arithmetic(&self) -> Vec<String> {
        let (rules, pad) = (&self.level.rules, self.level.rules.sites[PAD.index()].position);
        let range = rules.tiers[0].range;
        let mut lines = vec![format!(
            "The pad is at ({}, {}). An enemy is in range when distance² ≤ {2}² = {3}, so exactly {2} \
             away is inside.",
            length(pad.x),
            length(pad.y),
            length(range),
            squared(i128::from(range).pow(2)),
        )];
        if let Some(&(tick, enemy, spot)) = self.with_tower.shots.first() {
            for spot in [Spot { progress: (spot.progress - self.stride()).max(0), ..spot }, spot] {
                let (at, (distance, limit)) = (spot.position(rules), against_range(&self.level, spot));
                let (dx, dy) = (length((pad.x - at.x).abs()), length((pad.y - at.y).abs()));
                let side = if distance <= limit { "inside" } else { "outside" };
                lines.push(format!(
                    "At x = {}, {dx}² + {dy}² = {}: {side}.",
                    length(at.x),
                    squared(distance)
                ));
            }
            lines.push(format!(
                "So the first shot lands on {enemy} at {} s. Of the enemies in range, the tower takes the \
                 one furthest along, and of equals the lowest ID.",
                time(tick)
            ));
        }
        lines
    }

    fn once(&self) -> Vec<String> {
        let mut lines = vec![
            "An enemy goes from Pending to Active, then to Killed or Leaked, and never back. Only an \
             Active enemy can be shot, killed or leak."
                .into(),
            "Kills are settled before leaks, so one that dies at the very end pays its reward and costs \
             no life."
                .into(),
        ];
        let unresolved = self
            .without_tower
            .fates
            .iter()
            .find(|fate| matches!(fate.status, Status::Pending | Status::Active));
        lines.extend(unresolved.map(|fate| {
            format!(
                "A loss stops everything. That is why {} never resolves in the run without the tower.",
                fate.id
            )
        }));
        lines
    }
}
