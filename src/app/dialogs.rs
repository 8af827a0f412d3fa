//! The dialogs that can lie over a page, and the small ones' contents.

use super::action::{Action, Opening};
use super::almanac::Almanac;
use super::briefing::Briefing;
use super::context::Context;
use super::editor::Sheet;
use super::games::Games;
use super::reopening::Reopening;
use super::{Page, help, settings};
use crate::art::icons;
use crate::content::Random;
use crate::solver::Generator;
use crate::store::{Shelf, Shortcut};
use crate::ui::{Screen, Spread};

pub enum Dialog {
    /// A title and a text.
    Notice(String, String),
    Menu,
    Report,
    Settings,
    Help,
    /// Waiting for the key to put a shortcut on.
    Rebind(Shortcut),
    Almanac(Box<Almanac>),
    Briefing(Box<Briefing>),
    Games(Games),
    Delete(Shelf, u64),
    /// With the number typed so far.
    RandomMap(String),
    /// With the id that the map's result will go under.
    Generating(Box<Generator>, String),
    Reopening(Box<Reopening>),
    /// With the path typed so far.
    File(String),
    /// A share link, to copy.
    Link(String),
    Editor(Sheet),
}

const ENDING: &str = "The giant kneels, and the snow settles on the pass. Behind you the meadow is being \
    mown, the marsh lights are lit, and nobody there will ever know how close it came. You knew: you could \
    see every step of it. Thank you for playing. Hard stars, medals and Endless are waiting on the map.";

impl Dialog {
    /// The dialog that `opening` asks for. A browser's file picker stands in for one.
    pub(super) fn open(opening: Opening, page: &Page, cx: &mut Context) -> Option<Dialog> {
        Some(match opening {
            Opening::Menu => Dialog::Menu,
            Opening::Report => Dialog::Report,
            Opening::Settings => Dialog::Settings,
            Opening::Help => Dialog::Help,
            Opening::Almanac => Dialog::Almanac(Box::new(Almanac::new(page.level()))),
            Opening::Briefing(number) => Dialog::Briefing(Box::new(Briefing::new(number)?)),
            Opening::Ending => Dialog::Notice("The road is quiet".into(), ENDING.into()),
            Opening::RandomMap => Dialog::RandomMap(roll(cx).to_string()),
            Opening::Games => Dialog::Games(Games::new(cx)),
            Opening::File if cx.host.is_browser() => {
                cx.host.open_file("");
                return None;
            }
            Opening::File => Dialog::File(String::new()),
        })
    }

    /// Whether it has work to do in the frames to come.
    pub fn is_working(&self) -> bool {
        match self {
            Dialog::Generating(..) | Dialog::Reopening(_) => true,
            Dialog::Games(games) => games.is_reading(),
            _ => false,
        }
    }

    /// The text of its field, if it has one.
    pub fn text_mut(&mut self) -> Option<&mut String> {
        if let Dialog::RandomMap(text) | Dialog::File(text) = self { Some(text) } else { None }
    }

    pub(super) fn describe(&mut self, ui: &mut Screen<Action>, page: &Page, cx: &Context) {
        match (self, page) {
            (Dialog::Menu, Page::Play(play)) => play.menu(ui),
            (Dialog::Report, Page::Play(play)) => play.report(ui, cx),
            (Dialog::Editor(sheet), Page::Editor(editor)) => sheet.describe(ui, editor),
            (Dialog::Menu | Dialog::Report | Dialog::Editor(_), _) => {}
            (Dialog::Settings, _) => settings::describe(ui, cx),
            (Dialog::Help, _) => help::describe(ui, cx),
            (Dialog::Almanac(almanac), _) => almanac.describe(ui),
            (Dialog::Briefing(briefing), _) => briefing.describe(ui, cx),
            (Dialog::Games(games), _) => games.describe(ui),
            (Dialog::Reopening(reopening), _) => reopening.describe(ui),
            (Dialog::Notice(title, text), _) => prompt(ui, title, text, ("OK", Action::Close)),
            (Dialog::Rebind(shortcut), _) => {
                let text = format!("Press the key for: {}.", shortcut.title());
                prompt(ui, "Change a key", &text, ("Cancel", Action::Close));
            }
            (Dialog::Delete(..), _) => {
                prompt(ui, "Delete this game?", "Its stars and medal stay.", ("Delete", Action::Confirm))
            }
            (Dialog::Generating(..), _) => prompt(
                ui,
                "Making the map",
                "It is offered once a way to win it is found.",
                ("Cancel", Action::Close),
            ),
            (Dialog::RandomMap(number), _) => ui.dialog("Random map", 400.0, Action::Close, &mut |ui| {
                ui.text("Each number gives its own map, the same for everyone, and each can be won.");
                ui.field("Map number", number, Action::Text);
                let invalid = number.trim().parse::<u64>().is_err();
                ui.button("Another number", Action::Roll).icon(icons::DICE);
                ui.button("Play", Action::Confirm)
                    .icon(icons::PLAY)
                    .primary(true)
                    .unless(invalid, "Type a whole number of up to 19 digits.");
                ui.row(Spread::Fill);
            }),
            (Dialog::Link(link), _) => ui.dialog("Share", 520.0, Action::Close, &mut |ui| {
                ui.text(match cx.host.is_browser() {
                    true => "Anyone who opens this link gets all of it. Nothing is uploaded.",
                    false => "Add this to the address of the game's web page, or paste it into Open a file.",
                });
                ui.field("Link", link, Action::Text);
                ui.button("Copy link", Action::Confirm).icon(icons::COPY).primary(true);
                ui.row(Spread::Fill);
            }),
            (Dialog::File(path), _) => ui.dialog("Open a file", 520.0, Action::Close, &mut |ui| {
                ui.text(
                    "Drop a level, a replay or an exported profile on this window, or give its path \
                    or a share link.",
                );
                ui.field("Path", path, Action::Text);
                ui.button("Open", Action::Confirm)
                    .icon(icons::FOLDER)
                    .unless(path.trim().is_empty(), "Type or paste a path first.");
                ui.row(Spread::Fill);
            }),
        }
    }
}

fn prompt(ui: &mut Screen<Action>, title: &str, text: &str, (label, action): (&str, Action)) {
    ui.dialog(title, 440.0, Action::Close, &mut |ui| {
        ui.text(text);
        ui.button(label, action).primary(action == Action::Close);
        ui.row(Spread::Fill);
    });
}

/// A map number picked by chance.
pub fn roll(cx: &Context) -> u32 {
    Random::new(cx.host.unix_millis() ^ cx.now).between(1, 99_999)
}
