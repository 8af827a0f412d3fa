//! A line of play: a shopping list, bought in order as soon as the coins allow, and how it turns out.

use std::sync::Arc;

use super::instinct;
use super::survey::Survey;
use crate::content::{Order, Random};
use crate::sim::{Coins, Command, Enemy, Game, Mode, Phase, SiteId, Status, Tick, TowerKindId};

const MOST_WISHES: usize = 600;
const MOST_CHECKPOINTS: usize = 48;
const STEPS_BETWEEN_CHECKPOINTS: Tick = 80;
/// The harm of losing a life to an enemy that was all but dead. A kill at the keep's door is 256.
const LIFE: u64 = 32_768;
/// The harm of each wave that a loss leaves unfinished: more than all else can add up to.
const UNFINISHED_WAVE: u64 = 1 << 48;

/// "Improve this site": build there, or upgrade what stands there. So any list of them can be played.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wish {
    pub site: SiteId,
    pub kind: TowerKindId,
    /// Picks the final form, if it comes to that.
    pub fork: u8,
    pub mode: Mode,
}

/// A moment in a line.
#[derive(Clone)]
pub(super) struct Position {
    pub game: Game,
    pub orders: Vec<Order>,
    pub spent: Coins,
    /// How badly it has gone. Unlike lives, this tells a near miss from a rout. It never falls.
    pub harm: u64,
    /// How many wishes have come true.
    granted: usize,
}

#[derive(Clone)]
pub(super) struct Line {
    pub wishes: Vec<Wish>,
    /// Guides the purchases that follow the last wish.
    pub taste: Vec<f32>,
    pub now: Position,
    allowance: Coins,
    /// Set once there is nothing more to wish for.
    content: bool,
    /// Moments just after a purchase, from which a variation can go on. The first is the start.
    checkpoints: Vec<Arc<Position>>,
}

impl Line {
    pub fn new(game: &Game) -> Line {
        let now = Position { game: game.clone(), orders: Vec::new(), spent: 0, harm: 0, granted: 0 };
        let checkpoints = vec![Arc::new(now.clone())];
        Line { wishes: Vec::new(), taste: Vec::new(), now, allowance: 0, content: false, checkpoints }
    }

    /// A line with other wishes, taken up from the last checkpoint that the two have in common.
    pub fn branch(&self, wishes: Vec<Wish>, taste: Vec<f32>, allowance: Coins) -> Line {
        let common = wishes.iter().zip(&self.wishes).take_while(|(new, old)| new == old).count();
        let kept =
            self.checkpoints.partition_point(|point| point.granted <= common && point.spent <= allowance);
        let now = Position::clone(&self.checkpoints[kept - 1]);
        Line { wishes, taste, now, allowance, content: false, checkpoints: self.checkpoints[..kept].to_vec() }
    }

    /// Makes one purchase or takes one step, and returns the effort.
    pub fn advance(&mut self, survey: &Survey, random: &mut Random) -> usize {
        let game = &self.now.game;
        let (ready, closing) = (game.phase() == Phase::Ready, !game.rules().build_after_start);
        let shop_open =
            if closing { game.waves_started() == 0 } else { ready || !survey.options.between_waves };
        if shop_open && !self.content {
            let limit =
                (self.allowance - self.now.spent).min(if closing { game.coins() } else { Coins::MAX });
            let Some(&wish) = self.wishes.get(self.now.granted) else {
                let wish = instinct::suggest(survey, game, &self.taste, limit, random);
                self.content = wish.is_none() || self.wishes.len() >= MOST_WISHES;
                self.wishes.extend(wish);
                return instinct::effort(survey, game);
            };
            match wish.purchase(game) {
                Some((_, cost)) if cost <= limit && cost > game.coins() => {}
                purchase => {
                    self.grant(wish, purchase.filter(|&(_, cost)| cost <= limit));
                    return 8 * survey.coverage_effort + self.now.game.effort();
                }
            }
        }
        if ready {
            _ = self.now.game.apply(Command::StartWave);
            return self.now.game.effort() + self.now.game.pending().len();
        }
        self.now.step();
        self.now.game.effort()
    }

    fn grant(&mut self, wish: Wish, purchase: Option<(Command, Coins)>) {
        let (given, now) = (self.now.orders.len(), &mut self.now);
        if let Some((command, cost)) = purchase {
            now.give(command);
            now.spent += cost;
        }
        if now.game.tower_at(wish.site).is_some_and(|tower| tower.mode != wish.mode) {
            now.give(Command::Target(wish.site, wish.mode));
        }
        if now.orders.len() == given {
            self.wishes.remove(now.granted);
            return;
        }
        now.granted += 1;
        let due = self.checkpoints[self.checkpoints.len() - 1].game.now() + STEPS_BETWEEN_CHECKPOINTS;
        if now.game.now() >= due && self.checkpoints.len() < MOST_CHECKPOINTS {
            self.checkpoints.push(Arc::new(now.clone()));
        }
    }

    /// Closes the line where it stands. Short of a win, all that is left counts against it.
    pub fn finish(&mut self) {
        let Position { game, harm, granted, .. } = &mut self.now;
        self.wishes.truncate(*granted + 1);
        if game.phase() != Phase::Won {
            let waves = game.rules().waves.len() + 1 - game.waves_started();
            let on_the_field: u64 = game.enemies().map(|enemy| leak_harm(game, enemy)).sum();
            *harm += waves as u64 * UNFINISHED_WAVE + on_the_field + 4 * LIFE * game.pending().len() as u64;
        }
    }
}

impl Wish {
    /// The command that it comes to, and the price.
    fn purchase(self, game: &Game) -> Option<(Command, Coins)> {
        let rules = game.rules();
        let Some(tower) = game.tower_at(self.site) else {
            return Some((Command::Build(self.site, self.kind), rules.base_tier(self.kind).cost));
        };
        let next = &rules.tier(tower.tier).next;
        let tier = rules.tier(next[usize::from(self.fork).checked_rem(next.len())?]);
        Some((Command::Upgrade(self.site, tier.form), tier.cost))
    }
}

impl Position {
    fn give(&mut self, command: Command) {
        if self.game.apply(command).is_ok() {
            self.orders.push(Order::now(&self.game, command));
        }
    }

    fn step(&mut self) {
        let resolved = |game: &Game| game.kills() + game.leaks();
        let before = resolved(&self.game);
        self.game.step();
        if resolved(&self.game) == before {
            return;
        }
        for enemy in self.game.recent_enemies() {
            self.harm += match enemy.status {
                Status::Leaked => leak_harm(&self.game, enemy),
                Status::Killed => {
                    let sixteenths =
                        16 * enemy.progress(self.game.now()) / self.game.rules().route(enemy.route).length();
                    (sixteenths as u64).pow(3) / 16
                }
                Status::Pending | Status::Active => 0,
            };
        }
    }
}

fn leak_harm(game: &Game, enemy: &Enemy) -> u64 {
    let lives = game.rules().enemy(enemy.kind).lives.min(1000);
    u64::from(lives) * (LIFE + 3 * LIFE * u64::from(enemy.hp) / u64::from(enemy.max_hp))
}
