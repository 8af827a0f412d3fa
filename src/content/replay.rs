//! Replay files: a plan, all that it was played with, and where it stops. A saved game is one too.

use super::difficulty::Difficulty;
use super::level::{Level, name};
use super::plan::{Plan, seconds};
use crate::format::{Fault, FileError, Json, SizeLimit, parse};
use crate::sim::{Checksum, Command, Game, STEP_MILLIS, Tick};

const FORMAT: u32 = 1;

/// A recorded run.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The id under which its result counts in the player's progress.
    pub id: Option<String>,
    /// Whether the player used rewind, forecast or a hint.
    pub assisted: bool,
    /// The level, at the difficulty that it was played at.
    pub level: Level,
    /// The commands.
    pub plan: Plan,
    /// Where it ends.
    pub stop: Stop,
}

/// The exact point where a recording ends, and the state that it must reach there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// The time.
    pub tick: Tick,
    /// How many waves have started. Ready and the start that follows it share one time.
    pub waves: u32,
    /// The state's fingerprint.
    pub checksum: Checksum,
}

impl Stop {
    /// Where `game` stands.
    pub fn of(game: &Game) -> Stop {
        Stop { tick: game.now(), waves: game.waves_started() as u32, checksum: game.checksum() }
    }
}

impl Replay {
    /// Reads the text of a replay file. `file` names it in errors.
    pub fn read(file: &str, text: &str) -> Result<Replay, FileError> {
        SizeLimit::REPLAY.check(file, text.chars().count())?;
        let json = parse(file, text)?;
        Replay::from_json(&json).map_err(|fault| fault.locate(file, &json))
    }

    /// Checks a parsed replay.
    pub fn from_json(json: &Json) -> Result<Replay, Fault> {
        json.format_up_to(FORMAT)?;
        if json.get("level").is_none() {
            return Err(json.fault("this is not a replay: it has no key \"level\""));
        }
        let replay = json.fields("format id difficulty assisted stop checksum commands level")?;
        let difficulty = replay.need("difficulty")?.one_of("difficulty", &Difficulty::NAMED)?;
        let level = Level::compile(replay.need("level")?)?.at(difficulty);
        let (stop, checksum) = (replay.need("stop")?.fields("t waves")?, replay.need("checksum")?);
        let millis = stop.need("t")?.thousandths(0..=seconds(Tick::MAX).thousandths)?;
        let digits =
            Some(checksum.text(usize::MAX)?).filter(|text| text.len() == 16 && !text.starts_with('+'));
        let digits = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        Ok(Replay {
            id: replay.get("id").map(name).transpose()?.map(String::from),
            assisted: replay.flag_or("assisted", false)?,
            plan: Plan::from_commands(replay.need("commands")?, &level)?,
            stop: Stop {
                tick: (millis / i64::from(STEP_MILLIS)) as Tick,
                waves: stop.need("waves")?.whole(0..=level.rules.waves.len() as u32)?,
                checksum: Checksum(digits.ok_or_else(|| checksum.fault("expected 16 hexadecimal digits"))?),
            },
            level,
        })
    }

    /// The replay as a file.
    pub fn to_json(&self) -> Json {
        let mut named = Vec::new();
        for order in &self.plan.orders {
            match order.command {
                Command::Build(_, kind) => named.push(kind),
                Command::Upgrade(_, form @ Some(_)) => {
                    named.extend(
                        self.level.rules.tiers.iter().find(|tier| tier.form == form).map(|tier| tier.kind),
                    );
                }
                _ => {}
            }
        }
        let head = Json::object().with("format", FORMAT);
        (self.id.iter().fold(head, |json, id| json.with("id", id.as_str())))
            .with("difficulty", self.level.difficulty.name())
            .with("assisted", self.assisted)
            .with("stop", Json::object().with("t", seconds(self.stop.tick)).with("waves", self.stop.waves))
            .with("checksum", self.stop.checksum.to_string().as_str())
            .with("commands", self.plan.commands(&self.level))
            .with("level", self.level.standalone(&named))
    }
}

/// A file that the game can open.
#[derive(Clone, Debug)]
pub enum Playable {
    /// To play.
    Level(Level),
    /// To watch.
    Replay(Replay),
}

impl Playable {
    /// Whether `text` has the key that only a replay has. It tells without parsing.
    pub fn may_be_replay(text: &str) -> bool {
        text.split("\"checksum\"").skip(1).any(|after| after.trim_start().starts_with(':'))
    }

    /// Reads a level or a replay, whichever `text` is. `bytes` is the size of its file.
    pub fn read(file: &str, text: &str, bytes: usize) -> Result<Playable, FileError> {
        let limit = if Playable::may_be_replay(text) { SizeLimit::REPLAY } else { SizeLimit::LEVEL };
        limit.check(file, bytes)?;
        let json = parse(file, text)?;
        let read = if json.get("level").is_some() {
            Replay::from_json(&json).map(Playable::Replay)
        } else {
            SizeLimit::LEVEL.check(file, bytes)?;
            Level::compile(&json).map(Playable::Level)
        };
        read.map_err(|fault| fault.locate(file, &json))
    }
}
