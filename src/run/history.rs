//! The log is the truth: any moment of a run is a snapshot, stepped forward through its commands.

use super::chronicle::Chronicle;
use crate::content::{Order, Plan};
use crate::sim::{Command, Game, Refusal, Tick};

/// Past either bound, every other snapshot is dropped and new ones come half as often.
const MOST_SNAPSHOTS: usize = 128;
/// About 18 MB, which only a crowd of thousands reaches.
const MOST_FOOTPRINT: usize = 120_000;
const FIRST_INTERVAL: Tick = 32;

/// A point in a run. Several can share a time, since commands apply between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Steps taken.
    pub tick: Tick,
    /// Commands applied.
    pub commands: usize,
}

/// An accepted command.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The step that it came after.
    pub tick: Tick,
    /// The command, and that time in a plan's terms.
    pub order: Order,
}

#[derive(Clone, Debug)]
struct Snapshot {
    moment: Moment,
    game: Game,
}

/// A game, everything that led to it, and after a rewind everything that followed.
#[derive(Clone, Debug)]
pub struct History {
    game: Game,
    log: Vec<Entry>,
    /// How much of the log the game has applied.
    applied: usize,
    last_tick: Tick,
    /// In order. The first is the start.
    snapshots: Vec<Snapshot>,
    interval: Tick,
    chronicle: Chronicle,
}

impl History {
    /// A history that starts from `game`, which has taken no step yet.
    pub fn new(game: Game) -> History {
        let start = Snapshot { moment: Moment::default(), game: game.clone() };
        History {
            last_tick: 0,
            game,
            log: Vec::new(),
            applied: 0,
            snapshots: vec![start],
            interval: FIRST_INTERVAL,
            chronicle: Chronicle::default(),
        }
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The notes on the whole run, its recorded future included.
    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// The moment that the game is at.
    pub fn present(&self) -> Moment {
        Moment { tick: self.game.now(), commands: self.applied }
    }

    /// The last moment recorded.
    pub fn end(&self) -> Moment {
        Moment { tick: self.last_tick, commands: self.log.len() }
    }

    /// The commands up to the present.
    pub fn past(&self) -> &[Entry] {
        &self.log[..self.applied]
    }

    /// The moment just before each recorded wave was started or called.
    pub fn wave_starts(&self) -> impl Iterator<Item = Moment> + '_ {
        let starts_wave =
            |entry: &Entry| matches!(entry.order.command, Command::StartWave | Command::CallWave);
        let starts = self.log.iter().enumerate().filter(move |(_, entry)| starts_wave(entry));
        starts.map(|(commands, entry)| Moment { tick: entry.tick, commands })
    }

    /// The moment at `tick`, after its commands but before any start of a wave from Ready.
    pub fn moment_at(&self, tick: Tick) -> Moment {
        let tick = tick.min(self.last_tick);
        let earlier = self.log.partition_point(|entry| entry.tick < tick);
        let same = self.log[earlier..]
            .iter()
            .take_while(|entry| entry.tick == tick && entry.order.command != Command::StartWave);
        Moment { tick, commands: earlier + same.count() }
    }

    /// Applies a new command, which replaces any recorded future.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.check(command)?;
        self.forget_future();
        if let Command::Sell(site) = command {
            let moment = self.present();
            self.chronicle.sold.extend(self.game.tower_at(site).map(|tower| (moment, tower.clone())));
        }
        self.log.push(Entry { tick: self.game.now(), order: Order::now(&self.game, command) });
        self.game.apply(command)?;
        self.applied += 1;
        Ok(())
    }

    /// Takes a new step, which replaces any recorded future.
    pub fn step(&mut self) {
        self.forget_future();
        self.game.step();
        if self.game.now() > self.last_tick {
            self.last_tick = self.game.now();
            self.chronicle.note_step(&self.game);
            if self.last_tick.is_multiple_of(self.interval) {
                self.take_snapshot();
            }
        }
    }

    /// Repeats the next recorded command or step. Tells whether it was a step, unless at the end.
    pub fn follow(&mut self) -> Option<bool> {
        match self.log.get(self.applied) {
            Some(entry) if entry.tick == self.game.now() => {
                self.game
                    .apply(entry.order.command)
                    .expect("a logged command was accepted in this very state");
                self.applied += 1;
                Some(false)
            }
            _ if self.game.now() < self.last_tick => {
                self.game.step();
                Some(true)
            }
            _ => None,
        }
    }

    /// Goes to `moment`, earlier or later, and keeps the recorded future.
    pub fn seek(&mut self, moment: Moment) {
        let nearest =
            &self.snapshots[self.snapshots.partition_point(|shot| shot.moment <= moment).max(1) - 1];
        if !(nearest.moment..=moment).contains(&self.present()) {
            (self.game, self.applied) = (nearest.game.clone(), nearest.moment.commands);
        }
        while self.present() < moment && self.follow().is_some() {}
    }

    /// Makes the present the end.
    pub fn forget_future(&mut self) {
        let present = self.present();
        if present < self.end() {
            self.log.truncate(present.commands);
            self.last_tick = present.tick;
            self.snapshots.retain(|snapshot| snapshot.moment <= present);
            self.chronicle.forget_after(present);
            if present.tick == 0 {
                self.interval = FIRST_INTERVAL;
            }
        }
    }

    fn footprint(&self) -> usize {
        self.snapshots.windows(2).map(|pair| pair[1].game.footprint(&pair[0].game)).sum()
    }

    fn take_snapshot(&mut self) {
        self.snapshots.push(Snapshot { moment: self.present(), game: self.game.clone() });
        while self.snapshots.len() > MOST_SNAPSHOTS
            || self.snapshots.len() > 2 && self.footprint() > MOST_FOOTPRINT
        {
            self.interval = self.interval.saturating_mul(2);
            self.snapshots.retain(|shot| shot.moment.tick.is_multiple_of(self.interval));
        }
    }

    /// The commands up to the present, as a plan that repeats them.
    pub fn plan(&self) -> Plan {
        let orders = self.past().iter().map(|entry| entry.order);
        Plan { orders: orders.filter(|order| order.command != Command::StartWave).collect() }
    }
}
