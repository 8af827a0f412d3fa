//! Tells a screen reader what happens, at a pace that it can keep up with.

use super::Play;
use crate::app::context::Context;
use crate::app::words::count;
use crate::content::Level;
use crate::run::{Micros, SECOND};
use crate::sim::{EnemyKindId, Event, Game};

/// News is gathered for this long and then said at once, so that 16× cannot flood a screen reader.
const QUIET_TIME: Micros = 3 * SECOND;

/// What has happened since the narrator last spoke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct News {
    started: Option<u32>,
    cleared: Option<u32>,
    leaks: u32,
    boss: Option<EnemyKindId>,
    won: Option<bool>,
}

#[derive(Default)]
pub(super) struct Narrator {
    pub pending: News,
    last_spoke: Option<Micros>,
    introduced: bool,
}

impl Narrator {
    pub fn is_waiting(&self) -> bool {
        self.pending != News::default() || !self.introduced
    }

    /// What the player did is said at once. The rest waits its turn.
    pub fn witness(&mut self, level: &Level, game: &Game, event: &Event, live: bool, cx: &mut Context) {
        let left = || count(game.coins(), "coin");
        match *event {
            Event::Build { tier, .. } | Event::Upgrade { tier, .. } if live => {
                let (title, number) = (&level.tower_look(tier).look.title, level.rules.tier(tier).level);
                let deed = if number == 1 { "built".into() } else { format!("upgraded to level {number}") };
                cx.say(&format!("{title} {deed}. {} left.", left()));
            }
            Event::Sell { coins, .. } if live => {
                cx.tell(&format!("Sold for {}. Undo takes it back.", count(coins, "coin")))
            }
            Event::Wave { wave, .. } => self.pending.started = Some(wave),
            Event::Cleared { wave, .. } => self.pending.cleared = Some(wave),
            Event::Spawn { kind, .. } if level.enemy_look(kind).boss => self.pending.boss = Some(kind),
            Event::Leak { .. } => self.pending.leaks += 1,
            Event::End { won } => self.pending.won = Some(won),
            _ => {}
        }
    }
}

impl Play {
    pub(super) fn narrate(&mut self, cx: &mut Context) {
        if self.view.cell > 0.0 && !std::mem::replace(&mut self.narrator.introduced, true) {
            cx.say(&format!("{}. {}", self.level.name, self.road_in_words()));
        }
        let (news, game) = (self.narrator.pending, self.run.game());
        let rested = self.narrator.last_spoke.is_none_or(|at| cx.now >= at + QUIET_TIME);
        if news == News::default() || !rested && news.won.is_none() {
            return;
        }
        let mut text = String::new();
        if news.leaks > 0 {
            text += &format!("{} leaked, {} left. ", count(news.leaks, "enemy"), count(game.lives(), "life"));
        }
        let (started, cleared) = (news.started.filter(|&wave| Some(wave) > news.cleared), news.cleared);
        text.extend(
            cleared.map(|wave| format!("Wave {wave} is over. You have {}. ", count(game.coins(), "coin"))),
        );
        text.extend(started.map(|wave| format!("Wave {wave} has started. ")));
        text.extend(news.boss.map(|kind| format!("{} has come. ", self.level.enemy_look(kind).look.title)));
        text.extend(news.won.map(|won| if won { "You won." } else { "You lost." }));
        cx.say(text.trim_end());
        (self.narrator.pending, self.narrator.last_spoke) = (News::default(), Some(cx.now));
    }

    pub(super) fn introduce_hand(&self, cx: &mut Context) {
        let Some(kind) = self.hand else { return };
        let look = self.level.base_look(kind);
        let text = format!("{}. {}", look.title, look.description);
        // A finger has no hover to show what it has chosen.
        if cx.touched { cx.tell(&text) } else { cx.say(&text) }
    }
}
