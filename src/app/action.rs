//! What controls do.

use super::editor::EditorAction;
use super::lesson::LessonAction;
use super::play::PlayAction;
use super::settings::SettingsAction;
use crate::store::Shelf;

/// The action of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the others carry what explains them")]
pub enum Action {
    Go(Place),
    Open(Opening),
    /// Closes the top dialog.
    Close,
    /// The text field of the top dialog.
    Text,
    /// Does what the top dialog is for.
    Confirm,
    /// Fills the top dialog's field with a number picked by chance.
    Roll,
    /// Turns the almanac to one of its pages.
    Turn(Topic),
    /// Asks before deleting a stored run.
    Delete(Shelf, u64),
    Quit,
    Editor(EditorAction),
    Lesson(LessonAction),
    Play(PlayAction),
    Settings(SettingsAction),
}

/// Somewhere to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Title,
    Campaign,
    /// The built-in level at this place in play order.
    Level(usize),
    /// The same, with waves that never end.
    Endless(usize),
    Daily,
    Editor,
    /// The editor, with its list of the player's levels open.
    MyLevels,
    /// A stored run.
    Run(Shelf, u64),
}

/// A page of the almanac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The kind of tower at this place in the level's list.
    Tower(usize),
    /// The kinds of enemy from this place on.
    Enemies(usize),
    Rules,
}

/// A dialog to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Menu,
    Report,
    Settings,
    Help,
    Almanac,
    /// Of the campaign level with this number.
    Briefing(u8),
    Ending,
    RandomMap,
    File,
    Games,
}
