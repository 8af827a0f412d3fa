//! Keeps the run in play stored, and records its result.

use super::Play;
use crate::app::context::Context;
use crate::app::words::file_stem;
use crate::content::{Replay, Stop};
use crate::run::{Micros, Moment, Run, SECOND};
use crate::sim::{Checksum, Phase};
use crate::store::{Record, Shelf};

/// The most play that a crash can lose. Commands, pausing and closing are stored sooner.
const WHILE_RUNNING: Micros = 2 * SECOND;
/// Keeps a drag along the timeline from writing on every frame.
const SHORTEST_GAP: Micros = SECOND / 4;

/// A run is worth storing again when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Version {
    revision: u32,
    moment: Moment,
    assisted: bool,
}

impl Version {
    fn of(run: &Run, assisted: bool) -> Version {
        Version { revision: run.revision(), moment: run.history().present(), assisted }
    }
}

pub(super) struct Saving {
    /// The run's entry on the shelf of unfinished games.
    key: Option<String>,
    /// Whether this window made that entry. If not, another may have it open too, so the next
    /// save goes under a new key and neither can write over the other.
    owned: bool,
    stored: Version,
    stored_at: Option<Micros>,
    /// The ending that is on the shelf of replays. Scrubbing back to it must not add it again.
    shelved: Option<Checksum>,
}

impl Saving {
    pub fn of(run: &Run) -> Saving {
        Saving { key: None, owned: false, stored: Version::of(run, false), stored_at: None, shelved: None }
    }

    pub fn take_over_from(&mut self, key: Option<String>, assisted: bool) {
        (self.key, self.stored.assisted) = (key, assisted);
    }

    pub fn discard(&mut self, cx: &mut Context) {
        if let Some(key) = self.key.take() {
            cx.profile.vault.delete(&key);
        }
    }
}

impl Play {
    fn version(&self) -> Version {
        Version::of(&self.run, self.assisted)
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saving.stored != self.version() && !self.run.is_watching()
    }

    /// The run up to the present.
    pub fn replay(&self) -> Replay {
        let (plan, stop) = (self.run.history().plan(), Stop::of(self.run.game()));
        Replay { id: self.id.clone(), assisted: self.assisted, level: self.level.clone(), plan, stop }
    }

    /// Stores the run if it has moved on and it is time to, or at once if `urgent`.
    pub fn autosave(&mut self, cx: &mut Context, urgent: bool) {
        let only_time_passed = self.run.is_moving() && self.saving.stored.revision == self.run.revision();
        let gap = if only_time_passed { WHILE_RUNNING } else { SHORTEST_GAP };
        if !self.is_unsaved() || !urgent && self.saving.stored_at.is_some_and(|at| cx.now < at + gap) {
            return;
        }
        (self.saving.stored, self.saving.stored_at) = (self.version(), Some(cx.now));
        if self.testing {
            return;
        }
        let (json, now, over) = (self.replay().to_json(), cx.host.unix_millis(), self.is_over());
        let (saving, ending) = (&mut self.saving, over.then(|| self.run.game().checksum()));
        match saving.key.as_deref() {
            _ if over && saving.shelved == ending => saving.discard(cx),
            Some(key) if saving.owned && !over => _ = cx.profile.vault.save(key, &json),
            old_key => {
                let shelf = if over { Shelf::Replay } else { Shelf::Game };
                if let Some(key) = cx.profile.shelve_run(shelf, &json, old_key, now) {
                    (saving.key, saving.owned) = ((!over).then_some(key), true);
                    saving.shelved = ending.or(saving.shelved);
                }
            }
        }
    }

    pub(super) fn result(&self) -> Record {
        let game = self.run.game();
        match game.phase() {
            Phase::Won if !self.level.endless => {
                Record::of_win(self.level.difficulty, game.lives(), self.level.rules.lives, self.assisted)
            }
            _ if self.level.endless => Record { endless: game.waves_cleared(), ..Record::default() },
            _ => Record::default(),
        }
    }

    pub(super) fn record_result(&mut self, cx: &mut Context) {
        if let Some(id) = &self.id {
            cx.profile.record(id, self.result());
        }
        self.autosave(cx, self.is_over());
    }

    /// The whole recording, even from the middle of watching it.
    pub(super) fn recording(&self) -> Replay {
        let mut whole = self.run.history().clone();
        whole.seek(whole.end());
        Replay { plan: whole.plan(), stop: Stop::of(whole.game()), ..self.replay() }
    }

    pub(super) fn export(&self, cx: &mut Context) {
        let replay = self.recording();
        cx.export(&format!("{}.replay.json", file_stem(&self.level.name)), &replay.to_json().pretty());
    }
}
