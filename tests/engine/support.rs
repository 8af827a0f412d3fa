//! A small level to vary, and ways to read what happened in it.

use onepad::content::{Level, Plan, Replay, Stop};
use onepad::format::{Json, parse};
use onepad::run::Run;
use onepad::sim::{
    Cause, Command, Enemy, Event, Game, Length, Mode, Phase, Scenario, SiteId, Tick, TowerKindId, UNIT,
};

/// Pads 0 to 2 lie on path 0 itself, so that a distance is a difference of progress.
/// Path 1 is 700 long on foot, and 500 through the air.
const ARENA: &str = r#"{
    "format": 1, "name": "Arena", "coins": 100, "lives": 10,
    "field": {
        "width": 1000, "height": 400,
        "paths": [[[0, 100], [1000, 100]], [[600, 0], [900, 0], [900, 400]]],
        "pads": [[100, 100], [110, 100], [120, 100], [500, 300]]
    },
    "towers": {"gun": {"cost": 10, "range": 50, "fire_rate": 1, "damage": 10}},
    "enemies": {"mob": {"hp": 100, "speed": 10, "reward": 4}},
    "waves": [{"groups": [{"enemy": "mob", "count": 1}]}]
}"#;

pub const GUN: TowerKindId = TowerKindId(0);
pub const PAD: SiteId = SiteId(0);
pub const FAR_PAD: SiteId = SiteId(3);

pub fn json(text: &str) -> Json {
    parse("test", text).unwrap_or_else(|error| panic!("{error}"))
}

/// Objects merge key by key, and anything else is replaced.
fn merge(base: &Json, patch: &Json) -> Json {
    let (Ok(_), Ok(members)) = (base.members(), patch.members()) else { return patch.clone() };
    members.iter().fold(base.clone(), |merged, (key, member)| {
        merged.with(key, base.get(key).map_or_else(|| member.clone(), |old| merge(old, member)))
    })
}

/// The arena's file, with the members in `patch` merged in.
pub fn arena_text(patch: &str) -> String {
    merge(&json(ARENA), &json(&format!("{{{patch}}}"))).to_string()
}

pub fn read(text: &str) -> Level {
    Level::read("test", text).unwrap_or_else(|error| panic!("{error}"))
}

pub fn arena(patch: &str) -> Level {
    read(&arena_text(patch))
}

/// The arena with these keys on its tower and its enemy.
pub fn duel(gun: &str, mob: &str) -> Level {
    arena(&format!(r#""towers": {{"gun": {{{gun}}}}}, "enemies": {{"mob": {{{mob}}}}}"#))
}

/// A level on a board with these keys.
pub fn board_text(board: &str) -> String {
    format!(
        r#"{{"format": 1, "name": "Board", "coins": 100, "lives": 10, "board": {{{board}}},
        "towers": {{"gun": {{"cost": 10, "range": 2, "fire_rate": 1, "damage": 10}}}},
        "enemies": {{"mob": {{"hp": 100, "speed": 1}}}},
        "waves": [{{"groups": [{{"enemy": "mob", "count": 1}}]}}]}}"#
    )
}

/// The `waves` member for waves with these groups, each of which pays a bonus of 5.
pub fn waves(groups: &[&str]) -> String {
    let waves: Vec<_> =
        groups.iter().map(|groups| format!(r#"{{"groups": [{groups}], "bonus": 5}}"#)).collect();
    format!(r#""waves": [{}]"#, waves.join(", "))
}

pub const ONE_MOB: &str = r#"{"enemy": "mob", "count": 1}"#;

/// What reading `text` says, without the file and the line.
pub fn complaint(text: &str) -> String {
    let error = Level::read("test", text).map(drop).expect_err("the level is faulty");
    if error.path.is_empty() { error.cause } else { format!("{}: {}", error.path, error.cause) }
}

/// A game with `towers` on pads 0, 1, …, and each of `enemies` at a progress along path 0.
pub fn staged(level: &Level, towers: &[&str], enemies: &[(&str, Length)]) -> Game {
    let rules = &level.rules;
    let mut scenario = Scenario::new(rules.clone());
    for (pad, name) in (0..).zip(towers) {
        let tier = rules.towers[rules.tower_named(name).unwrap().index()].base;
        scenario.tower(SiteId(pad), tier, Mode::First).unwrap();
    }
    for &(name, progress) in enemies {
        scenario.enemy(rules.enemy_named(name).unwrap(), 0, progress * UNIT);
    }
    scenario.start()
}

/// One gun, and a mob at each progress.
pub fn range_with(level: &Level, progresses: &[Length]) -> Game {
    staged(level, &["gun"], &progresses.iter().map(|&progress| ("mob", progress)).collect::<Vec<_>>())
}

/// A new game that has accepted `commands`.
pub fn after(level: &Level, commands: &[Command]) -> Game {
    let mut game = Game::new(level.rules.clone());
    for &command in commands {
        game.apply(command).unwrap();
    }
    game
}

pub fn enemy(game: &Game, id: u32) -> &Enemy {
    game.recent_enemies().find(|enemy| enemy.id.0 == id).expect("the enemy is on the field")
}

/// Events, each with its step.
pub struct Log(pub Vec<(Tick, Event)>);

/// Takes `steps` steps, or fewer if the game stops running.
pub fn play(game: &mut Game, steps: Tick) -> Log {
    let mut log = Vec::new();
    for _ in 0..steps {
        if game.phase() != Phase::Running {
            break;
        }
        game.step();
        log.extend(game.events().iter().map(|&event| (game.now(), event)));
    }
    Log(log)
}

pub fn finish(game: &mut Game) -> Log {
    let log = play(game, 200_000);
    assert_ne!(game.phase(), Phase::Running, "every wave ends");
    log
}

impl Log {
    pub fn pick<T>(&self, pick: impl Fn(Event) -> Option<T>) -> Vec<(Tick, T)> {
        self.0.iter().filter_map(|&(tick, event)| Some((tick, pick(event)?))).collect()
    }

    pub fn spawns(&self) -> Vec<(Tick, u32)> {
        self.pick(|event| if let Event::Spawn { enemy, .. } = event { Some(enemy.0) } else { None })
    }

    pub fn shots(&self) -> Vec<(Tick, u32)> {
        self.pick(|event| if let Event::Shot { enemy, .. } = event { Some(enemy.0) } else { None })
    }

    pub fn shot_times(&self) -> Vec<Tick> {
        self.shots().into_iter().map(|(tick, _)| tick).collect()
    }

    pub fn kills(&self) -> Vec<(Tick, u32)> {
        self.pick(|event| if let Event::Kill { enemy, .. } = event { Some(enemy.0) } else { None })
    }

    pub fn leaks(&self) -> Vec<(Tick, u32)> {
        self.pick(|event| if let Event::Leak { enemy, .. } = event { Some(enemy.0) } else { None })
    }

    /// The step, enemy and damage of each hit by a weapon.
    pub fn hits(&self) -> Vec<(Tick, u32, u32)> {
        self.wounds(false)
    }

    pub fn burns(&self) -> Vec<(Tick, u32, u32)> {
        self.wounds(true)
    }

    fn wounds(&self, burning: bool) -> Vec<(Tick, u32, u32)> {
        let wound = |&(tick, event): &(Tick, Event)| match event {
            Event::Hit { enemy, damage, cause, .. } if (cause == Cause::Burn) == burning => {
                Some((tick, enemy.0, damage))
            }
            _ => None,
        };
        self.0.iter().filter_map(wound).collect()
    }
}

pub fn plan(level: &Level, commands: &str) -> Plan {
    let text = format!(r#"{{"format": 1, "commands": [{commands}]}}"#);
    Plan::read("test", &text, level).unwrap_or_else(|error| panic!("{error}"))
}

/// Saves `run` as text, and loads it again.
pub fn reloaded(level: &Level, run: &Run) -> Run {
    let (plan, stop) = (run.history().plan(), Stop::of(run.game()));
    let text = Replay { id: None, assisted: false, level: level.clone(), plan, stop }.to_json().to_string();
    let replay = Replay::read("save", &text).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(replay.level.difficulty, level.difficulty);
    let (restored, faithful) = Run::restore(&replay);
    assert!(faithful, "the save does not reproduce: {text}");
    restored
}
