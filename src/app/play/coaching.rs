//! The first level teaches by saying what to do next, until it has been won.

use super::Play;
use crate::app::context::Context;
use crate::sim::{Phase, SiteId};

const SITES_SUGGESTED: usize = 4;

#[derive(Default)]
pub(super) struct Coaching {
    /// What to do next, or nothing.
    pub text: &'static str,
    /// The sites to mark on the board.
    pub sites: Vec<SiteId>,
}

impl Play {
    pub(super) fn coach(&mut self, cx: &mut Context) {
        let learning = self.built_in().is_some_and(|level| {
            level.number == Some(1) && cx.profile.progress().record(level.id).best_stars() == 0
        });
        let text = if learning && !self.run.is_watching() { self.next_step() } else { "" };
        if text != self.coaching.text && !text.is_empty() {
            cx.say(text);
        }
        let suggesting = learning && self.run.game().waves_started() == 0 && self.can_afford_hand();
        let mut sites = if suggesting { self.good_sites() } else { Vec::new() };
        sites.truncate(SITES_SUGGESTED);
        self.coaching = Coaching { text, sites };
    }

    fn can_afford_hand(&self) -> bool {
        self.hand.is_some_and(|kind| self.level.rules.base_tier(kind).cost <= self.run.game().coins())
    }

    fn next_step(&self) -> &'static str {
        let game = self.run.game();
        let ready = game.phase() == Phase::Ready;
        let upgraded = game.towers().iter().any(|tower| game.rules().tier(tower.tier).level > 1);
        match game.waves_started() {
            0 if game.towers().is_empty() => {
                "Build a tower beside the road. The marked spots cover the most of it."
            }
            0 if self.can_afford_hand() => "Good. You have coins for another.",
            0 => "Now press Start wave. Nothing moves until you do.",
            1 if !ready => "Each kill pays. You can pause or build at any time.",
            1 => "Time waits between waves. Spend your coins, then start the next.",
            2 if ready && !upgraded => "Select one of your towers to see what an upgrade changes.",
            3 if ready => "Unsure? Forecast shows what a wave will do, and the timeline takes you back.",
            _ => "",
        }
    }
}
