//! The list of stored runs: unfinished ones to continue, and finished ones to watch.

use super::action::{Action, Place};
use super::context::Context;
use super::words::time;
use crate::art::icons;
use crate::content::date;
use crate::store::{Profile, Shelf};
use crate::ui::{GAP, Role, Screen, Spread};

pub struct Games {
    entries: Vec<Entry>,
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
    pub fn read(cx: &mut Context) -> Games {
        let mut entries = Vec::new();
        for shelf in [Shelf::Game, Shelf::Replay] {
            for serial in cx.profile.vault.serials(shelf) {
                let Some(run) = cx.profile.load_run(&shelf.key(serial)) else { continue };
                let ([year, month, day], difficulty) = (date(serial), run.level.difficulty.name());
                let line = format!(
                    "{year}-{month:02}-{day:02} · {difficulty} · wave {} · {} s",
                    run.stop.waves.max(1),
                    time(run.stop.tick)
                );
                entries.push(Entry { shelf, serial, name: run.level.name, line });
            }
        }
        Games { entries }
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
