//! The table of values that the editor has a control for. A new control is one more row.

/// What a property belongs to. All but the first two are reached through the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the parts of a level file")]
pub enum Scope {
    Level,
    Board,
    Wave,
    Group,
    Tower,
    Enemy,
}

/// How a property is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Typed, or stepped by its buttons. All three are thousandths.
    Number {
        /// What a button adds or takes.
        step: i32,
        /// Where the buttons stop.
        least: i32,
        /// What the reader assumes if the key is missing, or a negative number if nothing.
        default: i32,
    },
    /// Typed.
    Text,
    /// A switch, with its default.
    Flag(bool),
    /// Texts and their captions. The first is the default.
    Choice(&'static [(&'static str, &'static str)]),
}

/// One value in a level file.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    /// What it belongs to.
    pub scope: Scope,
    /// Its path from there.
    pub key: &'static str,
    /// Its name, for designers.
    pub label: &'static str,
    /// How it is edited.
    pub control: Control,
}

const fn row(scope: Scope, key: &'static str, label: &'static str, control: Control) -> Property {
    Property { scope, key, label, control }
}

const fn whole(step: i32, least: i32, default: i32) -> Control {
    fraction(step * 1000, least * 1000, default * 1000)
}

const fn fraction(step: i32, least: i32, default: i32) -> Control {
    Control::Number { step, least, default }
}

const NONE: i32 = -1;
const REGIONS: Control = Control::Choice(&[("meadow", "Meadow"), ("marsh", "Marsh"), ("snow", "Snow")]);
const BUILD_TIMES: Control = Control::Choice(&[("any_time", "Any time"), ("before_start", "Before wave 1")]);
const REACHES: Control = Control::Choice(&[("both", "Both"), ("ground", "Ground"), ("air", "Air")]);
const TINTS: Control =
    Control::Choice(&[("#ffffff", "Plain"), ("#ff9484", "Red"), ("#ffd866", "Gold"), ("#8cb8ff", "Blue")]);

/// Every property, in the order shown.
pub static PROPERTIES: [Property; 32] = [
    row(Scope::Level, "name", "Name", Control::Text),
    row(Scope::Level, "description", "Description", Control::Text),
    row(Scope::Level, "coins", "Coins", whole(10, 0, NONE)),
    row(Scope::Level, "lives", "Lives", whole(1, 1, NONE)),
    row(Scope::Level, "rules.build", "Building", BUILD_TIMES),
    row(Scope::Level, "rules.sell", "Selling", Control::Flag(true)),
    row(Scope::Level, "endless", "Endless waves", Control::Flag(false)),
    row(Scope::Board, "region", "Region", REGIONS),
    row(Scope::Board, "board.cols", "Columns", whole(1, 1, NONE)),
    row(Scope::Board, "board.rows", "Rows", whole(1, 1, NONE)),
    row(Scope::Wave, "bonus", "Bonus coins", whole(10, 0, 0)),
    row(Scope::Group, "count", "Count", whole(1, 1, NONE)),
    row(Scope::Group, "start", "Start (s)", whole(1, 0, 0)),
    row(Scope::Group, "every", "Spacing (s)", fraction(250, 0, 1000)),
    row(Scope::Group, "hp_percent", "HP (%)", whole(10, 10, 100)),
    row(Scope::Tower, "title", "Title", Control::Text),
    row(Scope::Tower, "cost", "Cost", whole(5, 0, NONE)),
    row(Scope::Tower, "damage", "Damage", whole(1, 0, NONE)),
    row(Scope::Tower, "fire_rate", "Shots a second", fraction(100, 100, NONE)),
    row(Scope::Tower, "range", "Range", fraction(100, 100, NONE)),
    row(Scope::Tower, "hits", "Hits", REACHES),
    row(Scope::Tower, "tint", "Tint", TINTS),
    row(Scope::Tower, "ignores_armor", "Ignores armor", Control::Flag(false)),
    row(Scope::Enemy, "title", "Title", Control::Text),
    row(Scope::Enemy, "hp", "HP", whole(5, 1, NONE)),
    row(Scope::Enemy, "speed", "Speed", fraction(100, 100, NONE)),
    row(Scope::Enemy, "reward", "Reward", whole(1, 0, 0)),
    row(Scope::Enemy, "lives", "Lives taken", whole(1, 0, 1)),
    row(Scope::Enemy, "armor", "Armor", whole(1, 0, 0)),
    row(Scope::Enemy, "shield", "Shield", whole(1, 0, 0)),
    row(Scope::Enemy, "tint", "Tint", TINTS),
    row(Scope::Enemy, "flies", "Flies", Control::Flag(false)),
];
