//! The player's settings, shortcuts included.

use crate::content::Difficulty;
use crate::format::{Fault, Json};

const FORMAT: u32 = 1;

/// How much things move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// As the system prefers.
    System,
    /// Only what the rules move.
    Reduced,
    /// Everything.
    Full,
}

impl Motion {
    /// Every choice, with its name in files.
    pub const NAMED: [(&'static str, Motion); 3] =
        [("system", Motion::System), ("reduced", Motion::Reduced), ("full", Motion::Full)];
}

macro_rules! shortcuts {
    ($($variant:ident $name:literal $key:literal $title:literal,)*) => {
        /// Something that one key does, anywhere in a level.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shortcut {
            $(#[doc = $title] $variant,)*
        }

        impl Shortcut {
            /// Every shortcut, with its name in files, its default key and its name for players.
            pub const ALL: [(Shortcut, &'static str, char, &'static str); [$($key),*].len()] =
                [$((Shortcut::$variant, $name, $key, $title),)*];
        }
    };
}

shortcuts! {
    Wave "wave" 'n' "Start or call the next wave",
    Pause "pause" 'p' "Pause or resume",
    Slower "slower" ',' "Slower",
    Faster "faster" '.' "Faster",
    Upgrade "upgrade" 'u' "Upgrade the tower",
    Sell "sell" 's' "Sell the tower",
    Undo "undo" 'z' "Undo",
    Rewind "rewind" 'r' "Go to the timeline",
    Forecast "forecast" 'f' "Forecast on or off",
    Hint "hint" 'h' "Hint",
    NextTower "next_tower" 't' "Jump to the next tower",
    NextSite "next_site" 'g' "Jump to the next good site",
    NextEnemy "next_enemy" 'e' "Jump to the next enemy",
    ReadStatus "read_status" 'i' "Read the status",
    ReadWave "read_wave" 'w' "Read the next wave",
    ReadLeaders "read_leaders" 'l' "Read the leading enemies",
    Mute "mute" 'm' "Sound on or off",
    Help "help" '?' "Help",
}

impl Shortcut {
    /// Its name for players.
    pub fn title(self) -> &'static str {
        let (.., title) = Shortcut::ALL[self as usize];
        title
    }
}

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 100 to 200.
    pub text_percent: u32,
    /// Black on white.
    pub high_contrast: bool,
    /// How much things move.
    pub motion: Motion,
    /// From 0 to 100.
    pub effects_volume: u32,
    /// From 0 to 100.
    pub music_volume: u32,
    /// Silences both.
    pub muted: bool,
    /// Fills the screen.
    pub full_screen: bool,
    /// Each wave after the first starts by itself.
    pub auto_start: bool,
    /// A leak pauses the game.
    pub pause_on_leak: bool,
    /// The one last chosen.
    pub difficulty: Difficulty,
    keys: [char; Shortcut::ALL.len()],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::from_json(&Json::object().with("format", FORMAT)).expect("every setting has a default")
    }
}

impl Settings {
    /// The key of a shortcut.
    pub fn key(&self, shortcut: Shortcut) -> char {
        self.keys[shortcut as usize]
    }

    /// The shortcut on a key.
    pub fn shortcut(&self, key: char) -> Option<Shortcut> {
        self.keys.iter().position(|&own| own == key.to_ascii_lowercase()).map(|index| Shortcut::ALL[index].0)
    }

    /// Puts a shortcut on a key, trading with any that had it. Digits, space, + and - are not free.
    pub fn bind(&mut self, shortcut: Shortcut, key: char) -> bool {
        let free = !key.is_ascii_digit() && !key.is_control() && !" +-=".contains(key);
        if free {
            let holder = self.shortcut(key).unwrap_or(shortcut);
            self.keys[holder as usize] = self.key(shortcut);
            self.keys[shortcut as usize] = key.to_ascii_lowercase();
        }
        free
    }

    /// Puts every shortcut back on its default key.
    pub fn reset_keys(&mut self) {
        self.keys = Settings::default().keys;
    }

    pub(super) fn from_json(json: &Json) -> Result<Settings, Fault> {
        json.format_up_to(FORMAT)?;
        let fields = json.fields(
            "format text_percent high_contrast motion effects_volume music_volume muted full_screen \
             auto_start pause_on_leak difficulty keys",
        )?;
        let difficulty = fields.get("difficulty").map(|json| json.one_of("difficulty", &Difficulty::NAMED));
        let mut settings = Settings {
            text_percent: fields.whole_or("text_percent", 100..=200, 100)?,
            high_contrast: fields.flag_or("high_contrast", false)?,
            motion: fields
                .get("motion")
                .map_or(Ok(Motion::System), |json| json.one_of("motion", &Motion::NAMED))?,
            effects_volume: fields.whole_or("effects_volume", 0..=100, 90)?,
            music_volume: fields.whole_or("music_volume", 0..=100, 80)?,
            muted: fields.flag_or("muted", false)?,
            full_screen: fields.flag_or("full_screen", false)?,
            auto_start: fields.flag_or("auto_start", false)?,
            pause_on_leak: fields.flag_or("pause_on_leak", false)?,
            difficulty: difficulty.transpose()?.unwrap_or_default(),
            keys: Shortcut::ALL.map(|(_, _, key, _)| key),
        };
        for (name, json) in fields.get("keys").map_or(Ok(&[][..]), Json::members)? {
            let shortcut = Shortcut::ALL.iter().find(|(_, own, ..)| own == name);
            if !shortcut
                .zip(json.text(1)?.chars().next())
                .is_some_and(|(&(shortcut, ..), key)| settings.bind(shortcut, key))
            {
                return Err(json.fault("no such shortcut, or a key that cannot be given to one"));
            }
        }
        Ok(settings)
    }

    pub(super) fn to_json(&self) -> Json {
        let keys = Shortcut::ALL.iter().zip(self.keys);
        Json::object()
            .with("format", FORMAT)
            .with("text_percent", self.text_percent)
            .with("high_contrast", self.high_contrast)
            .with("motion", Motion::NAMED[self.motion as usize].0)
            .with("effects_volume", self.effects_volume)
            .with("music_volume", self.music_volume)
            .with("muted", self.muted)
            .with("full_screen", self.full_screen)
            .with("auto_start", self.auto_start)
            .with("pause_on_leak", self.pause_on_leak)
            .with("difficulty", self.difficulty.name())
            .with(
                "keys",
                keys.fold(Json::object(), |json, ((_, name, ..), key)| {
                    json.with(name, key.to_string().as_str())
                }),
            )
    }
}
