//! A lesson's story, told from its events: the log, the rows of the trace, and each enemy's fate.

use super::{BUILD, PAD};
use crate::app::words::{count, length, time};
use crate::content::{Level, Order, Plan};
use crate::format::grouped;
use crate::run::play_out;
use crate::sim::{Arrival, EnemyId, Event, Game, Spot, Status, Tick, UNIT};

/// An enemy as the table shows it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fate {
    pub id: EnemyId,
    pub status: Status,
    pub hp: u32,
    /// Where it is, or where it resolved.
    pub spot: Spot,
}

#[derive(Clone, Debug)]
pub(super) struct Trace {
    /// Every event, with its time.
    pub log: Vec<String>,
    /// The shots, the leaks and the verdict.
    pub rows: Vec<String>,
    pub fates: Vec<Fate>,
    /// When the tower fired, at whom and where.
    pub shots: Vec<(Tick, EnemyId, Spot)>,
}

impl Trace {
    pub fn new(level: &Level) -> Trace {
        let fate = |arrival: Arrival| Fate {
            id: arrival.id,
            status: Status::Pending,
            hp: level.rules.enemy(arrival.kind).scaled_hp(arrival.hp_percent),
            spot: Spot { route: arrival.route, progress: 0 },
        };
        let fates = level.rules.timetable(0, 0).into_iter().map(fate).collect();
        Trace { log: Vec::new(), rows: Vec::new(), fates, shots: Vec::new() }
    }

    /// The trace of a run made ahead of time, with no clock.
    pub fn foresee(level: &Level, with_tower: bool) -> Trace {
        let plan = Plan {
            orders: with_tower.then_some(Order { wave: 1, at: None, command: BUILD }).into_iter().collect(),
        };
        let (mut trace, mut game) = (Trace::new(level), Game::new(level.rules.clone()));
        let mut news = Vec::new();
        _ = play_out(&mut game, &plan, None, |tick, outcome| {
            outcome.unwrap_or_default().iter().for_each(|&event| news.push((tick, event)));
            Ok::<(), ()>(())
        });
        for (tick, event) in news {
            trace.note(level, &game, tick, &event);
        }
        trace
    }

    /// Takes in one event, and returns its line of the log. Only the verdict reads `game`.
    pub fn note(&mut self, level: &Level, game: &Game, tick: Tick, event: &Event) -> String {
        let (at, x) = (time(tick), |spot: Spot| length(spot.position(&level.rules).x));
        let mut settle = |enemy: EnemyId, status, spot, hp: Option<u32>| {
            let fate = &mut self.fates[enemy.0 as usize - 1];
            *fate = Fate { status, spot, hp: hp.unwrap_or(fate.hp), ..*fate };
        };
        let line = match *event {
            Event::Build { tower, coins, .. } => format!("{tower} is built for {}.", count(coins, "coin")),
            Event::Wave { .. } => "The wave starts.".into(),
            Event::Spawn { enemy, spot, .. } => {
                settle(enemy, Status::Active, spot, None);
                format!("{enemy} enters.")
            }
            Event::Shot { enemy, spot, .. } => {
                self.shots.push((tick, enemy, spot));
                return String::new();
            }
            Event::Hit { tower, enemy, spot, hp, .. } => {
                settle(enemy, Status::Active, spot, Some(hp));
                let outcome = if hp == 0 { "killed".into() } else { format!("{hp} HP left") };
                self.rows.push(format!("{at} s: {enemy} is shot at x = {}, {outcome}", x(spot)));
                format!("{tower} shoots {enemy} at x = {}, leaving {hp} HP.", x(spot))
            }
            Event::Kill { enemy, spot, coins, .. } => {
                settle(enemy, Status::Killed, spot, None);
                format!("{enemy} is killed and pays {}.", count(coins, "coin"))
            }
            Event::Leak { enemy, spot, lives, .. } => {
                settle(enemy, Status::Leaked, spot, None);
                self.rows.push(format!("{at} s: {enemy} leaks"));
                format!("{enemy} leaks and costs {}.", count(lives, "life"))
            }
            Event::End { won } => {
                let verdict = if won { "Won" } else { "Lost" };
                let line = format!(
                    "{verdict} with {}, {}",
                    count(game.coins(), "coin"),
                    count(game.lives(), "life")
                );
                self.rows.push(format!("{at} s: {line}"));
                line + "."
            }
            _ => return String::new(),
        };
        self.log.push(format!("{at} s\t{line}"));
        line
    }
}

/// A squared length in squared logical pixels, with any fraction to two places.
pub(super) fn squared(area: i128) -> String {
    let hundredths = (area / i128::from(UNIT * UNIT / 100)) as u64;
    let fraction =
        if hundredths.is_multiple_of(100) { String::new() } else { format!(".{:02}", hundredths % 100) };
    grouped(hundredths / 100) + &fraction
}

/// The squared distance from the pad to `spot`, and the squared range.
pub(super) fn against_range(level: &Level, spot: Spot) -> (i128, i128) {
    let rules = &level.rules;
    (
        spot.position(rules).distance_squared(rules.sites[PAD.index()].position),
        i128::from(rules.tiers[0].range).pow(2),
    )
}
