//! The list of stored runs: unfinished ones to continue, and finished ones to watch.

use super::action::{Action, Place};
use super::context::Context;
use super::words::time;
use crate::art::icons;
use crate::content::date;
use crate::store::{Profile, Shelf};
use crate::ui::{GAP, Role, Screen, Spread};

/// Each is checked in full, so all at once would hold up a frame. This many fill the dialog.
const READ_IN_A_SLICE: usize = 8;

pub struct Games {
    entries: Vec<Entry>,
    /// Last first.
    unread: Vec<(Shelf, u64)>,
}

struct Entry {
    shelf: Shelf,
    serial: u64,
    /// The level's.
    name: String,
    /// When it was played, and how far it got.
    line: String,
}

impl Games {
    pub fn new(cx: &Context) -> Games {
        let mut unread = Vec::new();
        for shelf in [Shelf::Game, Shelf::Replay] {
            unread.extend(cx.profile.vault.serials(shelf).into_iter().map(|serial| (shelf, serial)));
        }
        unread.reverse();
        Games { entries: Vec::new(), unread }
    }

    pub fn is_reading(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Adds a slice of the entries.
    pub fn keep_reading(&mut self, profile: &mut Profile) {
        for (shelf, serial) in std::iter::from_fn(|| self.unread.pop()).take(READ_IN_A_SLICE) {
            let Some(run) = profile.load_run(&shelf.key(serial)) else { continue };
            let ([year, month, day], difficulty) = (date(serial), run.level.difficulty.name());
            let line = format!(
                "{year}-{month:02}-{day:02} · {difficulty} · wave {} · {} s",
                run.stop.waves.max(1),
                time(run.stop.tick)
            );
            self.entries.push(Entry { shelf, serial, name: run.level.name, line });
        }
    }

    pub fn forget(&mut self, shelf: Shelf, serial: u64) {
        self.entries.retain(|entry| (entry.shelf, entry.serial) != (shelf, serial));
    }

    pub fn describe(&self, ui: &mut Screen<Action>) {
        ui.dialog("Saved games", 480.0, Action::Close, &mut |ui| {
            for Entry { shelf, serial, name, line } in &self.entries {
                ui.card("", GAP, &mut |ui| {
                    ui.text_as(Role::Heading, ui.body().bold(), name);
                    ui.space(-GAP);
                    ui.note(line);
                    let (label, icon) = if *shelf == Shelf::Game {
                        ("Continue", icons::PLAY)
                    } else {
                        ("Watch replay", icons::EYE)
                    };
                    ui.button(label, Action::Go(Place::Run(*shelf, *serial))).icon(icon);
                    ui.button("Delete", Action::Delete(*shelf, *serial)).only(icons::CLOSE);
                    ui.row(Spread::Fill);
                });
            }
            let kept = Profile::RUNS_KEPT;
            ui.note(&format!(
                "Games are saved as you play. The latest {kept} unfinished and {kept} \
                finished ones are kept here."
            ));
        });
    }
}
