//! What the fuzz targets share: whatever a reader accepts is played, and must survive being saved.

use onepad::content::{Level, Order, Plan, Playable, Replay, Stop};
use onepad::run::Script;
use onepad::sim::{Command, Game, SiteId};

/// The most simulation for one input, in units of `Game::effort`.
const EFFORT: usize = 30_000;

/// Plays `plan` for a while, and checks that a recording of that much reads back to the same state.
pub fn play(level: Level, plan: Plan) {
    let stop = follow(&level, &plan, None);
    let text = Replay { id: None, assisted: false, level, plan, stop }.to_json().to_string();
    let again = Replay::read("again", &text).expect("what was accepted can be saved");
    assert_eq!(follow(&again.level, &again.plan, Some(stop)), stop);
}

fn follow(level: &Level, plan: &Plan, stop: Option<Stop>) -> Stop {
    let (mut game, mut script, mut effort) = (Game::new(level.rules.clone()), Script::new(plan, stop), 0);
    loop {
        while let Some(command) = script.next_command(&game) {
            _ = game.apply(command);
        }
        if !script.goes_on(&game) || effort > EFFORT {
            return Stop::of(&game);
        }
        game.step();
        effort += game.effort();
    }
}

/// Plays a replay, or a level with one tower of each kind on offer.
pub fn open(playable: Playable) {
    match playable {
        Playable::Replay(replay) => play(replay.level, replay.plan),
        Playable::Level(level) => {
            let game = Game::new(level.rules.clone());
            let free =
                (0..level.rules.sites.len() as u32).map(SiteId).filter(|&site| game.check_site(site).is_ok());
            let commands = free
                .zip(level.rules.offers())
                .flat_map(|(site, kind)| [Command::Build(site, kind), Command::Upgrade(site, None)]);
            let orders = commands.map(|command| Order { wave: 1, at: None, command }).collect();
            play(level, Plan { orders });
        }
    }
}
