//! Prints events, as JSON Lines or as a table. Both come from one list of each event's keys.

use std::io::{self, Write};

use nanoserde::SerJson;

use crate::content::Level;
use crate::format::printable;
use crate::run::Outcome;
use crate::sim::{
    Cause, EnemyId, Event, Game, Phase, Power, STEPS_PER_SECOND, SiteId, Tick, TierId, TowerId,
};

pub(super) struct Transcript<'a, W> {
    level: &'a Level,
    json: bool,
    out: &'a mut W,
    line: Vec<u8>,
    started: bool,
}

impl<'a, W: Write> Transcript<'a, W> {
    pub fn new(level: &'a Level, json: bool, out: &'a mut W) -> Self {
        Transcript { level, json, out, line: Vec::new(), started: false }
    }

    pub fn outcome(&mut self, tick: Tick, outcome: Outcome) -> io::Result<()> {
        match outcome {
            Ok(events) => events.iter().try_for_each(|event| self.event(tick, event)),
            Err(refusal) => self.begin(tick, "refused").text("reason", &refusal.to_string()).finish(),
        }
    }

    /// The last line. A saved game can stop before its verdict.
    pub fn end(&mut self, game: &Game) -> io::Result<()> {
        let result = match game.phase() {
            Phase::Won => "won",
            Phase::Lost => "lost",
            Phase::Ready | Phase::Running => "unfinished",
        };
        // An end that stands alone needs no heading.
        self.started = true;
        self.begin(game.now(), "end")
            .text("result", result)
            .number("coins", game.coins())
            .number("lives", game.lives());
        self.number("kills", game.kills()).number("leaks", game.leaks());
        self.text("checksum", &game.checksum().to_string()).finish()
    }

    fn event(&mut self, tick: Tick, event: &Event) -> io::Result<()> {
        let rules = &self.level.rules;
        match *event {
            Event::Build { tower, site, tier, coins } => {
                self.begin(tick, "build").trade(tower, site, tier, coins)
            }
            Event::Upgrade { tower, site, tier, coins } => {
                self.begin(tick, "upgrade").trade(tower, site, tier, coins)
            }
            Event::Sell { tower, site, tier, coins } => {
                self.begin(tick, "sell").trade(tower, site, tier, coins)
            }
            Event::Target { tower, mode } => {
                self.begin(tick, "target").tower(tower).text("mode", mode.name())
            }
            Event::Wave { wave, coins } => {
                self.begin(tick, "wave").number("wave", wave).number("coins", coins)
            }
            Event::Spawn { enemy, kind, .. } => {
                self.begin(tick, "spawn").enemy(enemy).text("kind", &rules.enemy(kind).name)
            }
            Event::Shot { tower, enemy, .. } => self.begin(tick, "shot").tower(tower).enemy(enemy),
            Event::Hit { tower, enemy, cause, damage, hp, .. } => {
                let name = if cause == Cause::Burn { "burn" } else { "hit" };
                self.begin(tick, name).tower(tower).enemy(enemy).number("hp", hp).number("damage", damage)
            }
            Event::Ability { enemy, power, .. } => {
                self.begin(tick, "ability").enemy(enemy).text("ability", key_of(power))
            }
            Event::Heal { enemy, hp, .. } => self.begin(tick, "heal").enemy(enemy).number("hp", hp),
            Event::Kill { enemy, coins, .. } => self.begin(tick, "kill").enemy(enemy).number("coins", coins),
            Event::Leak { enemy, hp, lives, coins, .. } => self
                .begin(tick, "leak")
                .enemy(enemy)
                .number("hp", hp)
                .number("lives", lives)
                .number("coins", coins),
            Event::Cleared { wave, coins } => {
                self.begin(tick, "cleared").number("wave", wave).number("coins", coins)
            }
            Event::Blast { .. } | Event::End { .. } => return Ok(()),
        }
        .finish()
    }

    fn trade(&mut self, tower: TowerId, site: SiteId, tier: TierId, coins: u64) -> &mut Self {
        let (level, tier) = (self.level, self.level.rules.tier(tier));
        self.tower(tower)
            .text("kind", &level.rules.towers[tier.kind.index()].name)
            .number("level", tier.level);
        if let Some(form) = tier.form {
            self.text("form", &level.rules.forms[form.index()]);
        }
        match level.ground.board().map(|board| board.cell(site)) {
            Some([row, col]) => self.key("cell").push("[").digits(row).push(", ").digits(col).push("]"),
            None => self.number("pad", site.0),
        }
        .number("coins", coins)
    }

    fn begin(&mut self, tick: Tick, name: &str) -> &mut Self {
        let (seconds, tenths) = (tick / STEPS_PER_SECOND, tick % STEPS_PER_SECOND);
        if self.json {
            return self
                .push("{\"t\": ")
                .digits(seconds)
                .push(".")
                .digits(tenths)
                .push(", \"event\": \"")
                .push(name)
                .push("\"");
        }
        if !std::mem::replace(&mut self.started, true) {
            self.push("    Time  Event     Details\n");
        }
        let blank = "        ";
        let indent = 5_usize.saturating_sub(seconds.checked_ilog10().unwrap_or(0) as usize);
        self.push(&blank[..indent])
            .digits(seconds)
            .push(".")
            .digits(tenths)
            .push("  ")
            .push(name)
            .push(&blank[name.len()..])
    }

    fn tower(&mut self, tower: TowerId) -> &mut Self {
        self.id("tower", "T", tower.0)
    }

    fn enemy(&mut self, enemy: EnemyId) -> &mut Self {
        self.id("enemy", "E", enemy.0)
    }

    fn id(&mut self, key: &str, letter: &str, number: u32) -> &mut Self {
        match self.json {
            true => self.key(key).push("\"").push(letter).digits(number).push("\""),
            false => self.push("  ").push(letter).digits(number),
        }
    }

    fn number(&mut self, key: &str, number: impl Into<u64>) -> &mut Self {
        self.key(key).digits(number)
    }

    fn text(&mut self, key: &str, text: &str) -> &mut Self {
        let text = if self.json { printable(&text.serialize_json()) } else { printable(text) };
        self.key(key).push(&text)
    }

    fn key(&mut self, key: &str) -> &mut Self {
        if self.json { self.push(", \"").push(key).push("\": ") } else { self.push("  ").push(key).push(" ") }
    }

    fn digits(&mut self, number: impl Into<u64>) -> &mut Self {
        self.push(itoa::Buffer::new().format(number.into()))
    }

    fn push(&mut self, text: &str) -> &mut Self {
        self.line.extend(text.as_bytes());
        self
    }

    fn finish(&mut self) -> io::Result<()> {
        self.push(if self.json { "}\n" } else { "\n" });
        let written = self.out.write_all(&self.line);
        self.line.clear();
        written
    }
}

/// The key that grants `power` in a level file.
fn key_of(power: Power) -> &'static str {
    match power {
        Power::Regenerate(_) => "regenerate",
        Power::Heal(_) => "heal",
        Power::Haste(_) => "haste",
        Power::Ward(_) => "ward",
        Power::Summon(_) => "summon",
        Power::Stun(_) => "stun",
    }
}
