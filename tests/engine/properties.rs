//! What holds after every step and command of any game.

use std::collections::BTreeMap;

use onepad::content::Random;
use onepad::sim::{Coins, EnemyId, Event, Game, Phase, Status};

use crate::generate;
use crate::support::*;

/// The state of a game, as its events alone tell it.
struct Ledger {
    coins: Coins,
    lives: u32,
    enemies: BTreeMap<EnemyId, Status>,
    cleared: Vec<u32>,
}

impl Ledger {
    fn resolve(&mut self, enemy: EnemyId, outcome: Status) {
        assert_eq!(self.enemies.insert(enemy, outcome), Some(Status::Active), "{enemy} resolves once");
    }

    fn enter(&mut self, event: Event) {
        match event {
            Event::Build { coins, .. } | Event::Upgrade { coins, .. } => self.coins -= coins,
            Event::Sell { coins, .. } | Event::Wave { coins, .. } => self.coins += coins,
            Event::Spawn { enemy, .. } => assert_eq!(self.enemies.insert(enemy, Status::Active), None),
            Event::Shot { enemy, .. } | Event::Hit { enemy, .. } | Event::Heal { enemy, .. } => {
                assert_eq!(self.enemies[&enemy], Status::Active)
            }
            Event::Kill { enemy, coins, .. } => {
                self.resolve(enemy, Status::Killed);
                self.coins += coins;
            }
            Event::Leak { enemy, coins, lives, .. } => {
                self.resolve(enemy, Status::Leaked);
                (self.coins, self.lives) = (self.coins - coins, self.lives - lives);
            }
            Event::Cleared { wave, coins } => {
                assert!(!self.cleared.contains(&wave));
                self.cleared.push(wave);
                self.coins += coins;
            }
            _ => {}
        }
    }

    fn balance(&mut self, game: &Game) {
        game.events().iter().for_each(|&event| self.enter(event));
        assert_eq!((game.coins(), game.lives()), (self.coins, self.lives));
        let count = |status| self.enemies.values().filter(|&&found| found == status).count() as u32;
        let counts = [game.enemies().count() as u32, game.kills(), game.leaks()];
        assert_eq!(counts, [Status::Active, Status::Killed, Status::Leaked].map(count));
        assert!(game.enemies().all(|enemy| (1..=enemy.max_hp).contains(&enemy.hp)));
        if matches!(game.phase(), Phase::Ready | Phase::Won) {
            assert_eq!((counts[0], game.pending().len(), self.cleared.len()), (0, 0, game.waves_started()));
        }
    }
}

/// Plays `game` with random commands for up to `turns` steps and commands, checking after each.
pub fn audit(game: &mut Game, random: &mut Random, turns: u32) {
    let mut ledger =
        Ledger { coins: game.coins(), lives: game.lives(), enemies: BTreeMap::new(), cleared: vec![] };
    for _ in 0..turns {
        if game.phase().is_over() {
            return;
        } else if game.phase() == Phase::Running && random.chance(85) {
            game.step();
            ledger.balance(game);
            continue;
        }
        let command = generate::command(random, game);
        let observe = |game: &Game| (game.checksum(), game.events().len());
        let (before, verdict) = (observe(game), game.check(command));
        assert_eq!(game.apply(command).map(drop), verdict, "one check serves both");
        if verdict.is_err() {
            assert_eq!(observe(game), before, "a refused command changes nothing");
            continue;
        }
        ledger.balance(game);
        for tower in game.towers() {
            assert_eq!(tower.boost, game.boost_at(tower.site, tower.tier));
            let weapon = game.rules().tier(tower.tier).weapon.iter();
            let range = tower.range(game.rules());
            let coverage =
                weapon.flat_map(|weapon| game.rules().coverage(tower.position, range, weapon.reach));
            assert_eq!(*tower.coverage, coverage.collect::<Vec<_>>());
        }
    }
}

#[test]
fn enemies_resolve_once_coins_balance_refusals_change_nothing_and_games_end() {
    let verdicts: Vec<Phase> = (0..250)
        .map(|seed| {
            let mut random = Random::new(seed);
            let mut game = after(&generate::level(&mut random), &[]);
            audit(&mut game, &mut random, 20_000);
            assert!(game.phase().is_over(), "seed {seed}");
            game.phase()
        })
        .collect();
    let wins = verdicts.iter().filter(|&&verdict| verdict == Phase::Won).count();
    assert!((25..225).contains(&wins), "{wins} wins: the sample needs both verdicts");
}
