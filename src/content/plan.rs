//! Plan files: the commands of one run, each tied to a wave.

use super::ground::read_cell;
use super::level::Level;
use super::limits;
use crate::format::{Decimal, Fault, Fields, FileError, Json, SizeLimit, choose, parse};
use crate::sim::{Command, FormId, Game, Mode, Phase, STEP_MILLIS, SiteId, Tick, TowerKindId};

const FORMAT: u32 = 1;
/// Stands for a site that the level lacks. The game refuses it when its turn comes.
const NOWHERE: SiteId = SiteId(u32::MAX);
/// A million seconds: far longer than the longest wave can last, even slowed.
const LATEST_MILLIS: i64 = 1_000_000_000;

/// Commands for one level. Waves start by themselves, so none is [`Command::StartWave`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// In file order.
    pub orders: Vec<Order>,
}

/// A command, and when it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Its wave, from 1.
    pub wave: u32,
    /// Steps after that wave's start, or `None` for just before it.
    pub at: Option<Tick>,
    /// What to do.
    pub command: Command,
}

impl Order {
    /// The order that gives `command` at the point where `game` stands.
    pub fn now(game: &Game, command: Command) -> Order {
        let started = game.waves_started();
        match game.wave_start(started.wrapping_sub(1)).filter(|_| game.phase() == Phase::Running) {
            Some(start) => Order { wave: started as u32, at: Some(game.now() - start), command },
            None => Order { wave: started as u32 + 1, at: None, command },
        }
    }
}

impl Plan {
    /// Reads the text of a plan file for `level`. `file` names it in errors.
    pub fn read(file: &str, text: &str, level: &Level) -> Result<Plan, FileError> {
        SizeLimit::PLAN.check(file, text.chars().count())?;
        let json = parse(file, text)?;
        let read = || {
            json.format_up_to(FORMAT)?;
            let plan = json.fields("$schema format commands")?;
            plan.get("$schema").map(|json| json.text(limits::DESCRIPTION)).transpose()?;
            Plan::from_commands(plan.need("commands")?, level)
        };
        read().map_err(|fault| fault.locate(file, &json))
    }

    /// Reads a list of commands.
    pub fn from_commands(list: &Json, level: &Level) -> Result<Plan, Fault> {
        Ok(Plan {
            orders: list.list()?.iter().map(|json| read_order(json, level)).collect::<Result<_, _>>()?,
        })
    }

    /// The plan as a file.
    pub fn to_json(&self, level: &Level) -> Json {
        Json::object().with("format", FORMAT).with("commands", self.commands(level))
    }

    /// The plan's list of commands.
    pub fn commands(&self, level: &Level) -> Json {
        self.orders.iter().map(|order| write_order(order, level)).collect()
    }
}

#[derive(Clone, Copy)]
enum Verb {
    Build,
    Upgrade,
    Sell,
    Target,
    CallWave,
}

/// Each verb, with the keys that it takes.
const VERBS: [(&str, (Verb, &str)); 5] = [
    ("build", (Verb::Build, "wave at do cell pad tower")),
    ("upgrade", (Verb::Upgrade, "wave at do cell pad form")),
    ("sell", (Verb::Sell, "wave at do cell pad")),
    ("target", (Verb::Target, "wave at do cell pad mode")),
    ("call_wave", (Verb::CallWave, "wave at do")),
];

fn read_order(json: &Json, level: &Level) -> Result<Order, Fault> {
    let rules = &level.rules;
    let (verb, keys) =
        json.fields("wave at do cell pad tower form mode")?.need("do")?.one_of("command", &VERBS)?;
    let fields = json.fields(keys)?;
    let site = || read_site(fields, level);
    let tower =
        |json| choose(json, "tower", &|| Box::new(rules.towers.iter().map(|kind| kind.name.as_str())));
    let form = |json| choose(json, "form", &|| Box::new(rules.forms.iter().map(String::as_str)));
    let command = match verb {
        Verb::Build => Command::Build(site()?, TowerKindId(tower(fields.need("tower")?)? as u16)),
        Verb::Upgrade => {
            Command::Upgrade(site()?, fields.get("form").map(form).transpose()?.map(|n| FormId(n as u16)))
        }
        Verb::Sell => Command::Sell(site()?),
        Verb::Target => Command::Target(site()?, fields.need("mode")?.one_of("mode", &Mode::NAMED)?),
        Verb::CallWave => Command::CallWave,
    };
    let millis = fields.get("at").map(|json| json.thousandths(0..=LATEST_MILLIS)).transpose()?;
    let at = millis.map(|millis| (millis as Tick).div_ceil(STEP_MILLIS));
    Ok(Order { wave: fields.whole_or("wave", 1..=u32::MAX, 1)?, at, command })
}

fn read_site(fields: Fields, level: &Level) -> Result<SiteId, Fault> {
    match (level.ground.board(), fields.get("cell"), fields.get("pad")) {
        (Some(_), _, Some(pad)) => {
            Err(pad.fault("this level has a board, so a site is \"cell\": [row, col]"))
        }
        (None, Some(cell), _) => {
            Err(cell.fault("this level has a field, so a site is \"pad\": its number from 0"))
        }
        (Some(board), ..) => Ok(board.site(read_cell(fields.need("cell")?)?).unwrap_or(NOWHERE)),
        (None, ..) => Ok(fields.need("pad")?.whole_from(0)?.try_into().map_or(NOWHERE, SiteId)),
    }
}

/// A count of steps as files give it.
pub fn seconds(steps: Tick) -> Decimal {
    Decimal::exact(i64::from(steps) * i64::from(STEP_MILLIS))
}

fn write_order(&Order { wave, at, command }: &Order, level: &Level) -> Json {
    let mut json = Json::object().with("wave", wave);
    if let Some(at) = at {
        json = json.with("at", seconds(at));
    }
    let rules = &level.rules;
    let (verb, site, detail) = match command {
        Command::Build(site, kind) => {
            (Verb::Build, site, Some(("tower", rules.towers[kind.index()].name.as_str())))
        }
        Command::Upgrade(site, form) => {
            (Verb::Upgrade, site, form.map(|form| ("form", &*rules.forms[form.index()])))
        }
        Command::Sell(site) => (Verb::Sell, site, None),
        Command::Target(site, mode) => (Verb::Target, site, Some(("mode", mode.name()))),
        Command::StartWave | Command::CallWave => return json.with("do", VERBS[Verb::CallWave as usize].0),
    };
    let json = json.with("do", VERBS[verb as usize].0);
    let json = match level.ground.board() {
        Some(board) => json.with("cell", Json::from_iter(board.cell(site))),
        None => json.with("pad", site.0),
    };
    detail.into_iter().fold(json, |json, (key, name)| json.with(key, name))
}
