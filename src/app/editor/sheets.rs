//! The editor's dialogs: its menu, its lists of levels, and its questions.

use super::Editor;
use super::files::FileAction;
use super::widgets::icon_button;
use crate::app::action::{Action, Opening};
use crate::app::dialogs::Dialog;
use crate::art::icons;
use crate::content::BuiltIn;
use crate::editor::Document;
use crate::ui::{Screen, Spread};

pub enum Sheet {
    Menu,
    /// With the place and name of each built-in board level.
    New(Vec<(u64, String)>),
    /// With the serial number and name of each of the player's levels.
    Levels(Vec<(u64, String)>),
    Delete(u64),
    /// With what is to be opened next, or nothing if the designer is leaving.
    Unsaved(Option<Box<Document>>),
    /// With what saving over the file would lose.
    Replace(&'static str),
    Comments,
}

impl From<Sheet> for Dialog {
    fn from(sheet: Sheet) -> Dialog {
        Dialog::Editor(sheet)
    }
}

impl Sheet {
    pub(super) fn new_level() -> Sheet {
        let mut levels = Vec::new();
        for (index, level) in (0..).zip(BuiltIn::all()) {
            let level = level.load();
            if level.ground.board().is_some() {
                levels.push((index, level.name));
            }
        }
        Sheet::New(levels)
    }

    pub fn describe(&self, ui: &mut Screen<Action>, editor: &Editor) {
        let title = match self {
            Sheet::Menu => "Editor",
            Sheet::New(_) => "New level",
            Sheet::Levels(_) => "My levels",
            Sheet::Delete(_) => "Delete this level?",
            Sheet::Unsaved(_) => "Save your changes?",
            Sheet::Replace(_) => "Replace the file?",
            Sheet::Comments => "Export without comments?",
        };
        ui.dialog(title, 460.0, Action::Close, &mut |ui| {
            self.contents(ui, editor);
            ui.row(Spread::Fill);
        });
    }

    fn contents(&self, ui: &mut Screen<Action>, editor: &Editor) {
        let button = |ui: &mut Screen<Action>, label: &str, icon, action: FileAction| {
            ui.button(label, action.into()).icon(icon);
        };
        match self {
            Sheet::Menu => {
                button(ui, "New level", icons::PLUS, FileAction::New);
                button(ui, "My levels", icons::PENCIL, FileAction::Levels);
                ui.row(Spread::Fill);
                ui.button("Open a file", Action::Open(Opening::File)).icon(icons::FOLDER);
                button(ui, "Export JSON", icons::DOWNLOAD, FileAction::Export(false));
                ui.row(Spread::Fill);
                editor.save_button(ui);
                editor.share_button(ui);
                ui.row(Spread::Fill);
                ui.button("Settings", Action::Open(Opening::Settings)).icon(icons::GEAR);
                button(ui, "Main menu", icons::MENU, FileAction::Leave);
                ui.row(Spread::Fill);
                ui.note(&editor.document.file);
                ui.note(
                    "Your draft is kept as you work. Zoom with the wheel, a pinch, or + and −. Pan \
                    with two fingers or the right button.",
                );
            }
            Sheet::New(levels) => {
                button(ui, "Blank board", icons::PLUS, FileAction::Blank);
                button(ui, "Generated map", icons::DICE, FileAction::Generate);
                ui.row(Spread::Fill);
                ui.note("Or start from a copy of a campaign level:");
                for (index, name) in levels {
                    ui.button(name, FileAction::Copy(*index as usize).into()).at_least("Meeting Waters");
                }
            }
            Sheet::Levels(levels) => {
                ui.text(if levels.is_empty() {
                    "Levels that you save in the editor are kept here."
                } else {
                    ""
                });
                for (serial, name) in levels {
                    let key = serial.to_string();
                    ui.button(name, FileAction::Open(*serial).into()).key(&key).icon(icons::PENCIL);
                    icon_button(
                        ui,
                        &format!("Delete {name}"),
                        icons::TRASH,
                        FileAction::Delete(*serial, false).into(),
                    )
                    .key(&(key + "-"));
                    ui.row(Spread::Fill);
                }
                button(ui, "New level", icons::PLUS, FileAction::New);
            }
            Sheet::Delete(serial) => {
                ui.text("Links to it will still work.");
                button(ui, "Delete", icons::TRASH, FileAction::Delete(*serial, true));
            }
            Sheet::Unsaved(next) => {
                ui.text(&format!(
                    "{} has changes that are only in the draft.",
                    editor.document.json().text_at("name")
                ));
                editor.save_button(ui);
                match next {
                    Some(_) => _ = ui.button("Keep editing", Action::Close).icon(icons::PENCIL),
                    None => button(ui, "Keep the draft", icons::PENCIL, FileAction::KeepDraft),
                }
                button(ui, "Discard", icons::TRASH, FileAction::Discard);
            }
            Sheet::Replace(loss) => {
                ui.text(loss);
                button(ui, "Export a copy", icons::DOWNLOAD, FileAction::Export(true));
                button(ui, "Replace", icons::SAVE, FileAction::Save(true));
            }
            Sheet::Comments => {
                ui.text(
                    "The file that you opened has comments, which the copy will lack. Keep the \
                    original if you need them.",
                );
                button(ui, "Export", icons::DOWNLOAD, FileAction::Export(true));
            }
        }
    }
}
