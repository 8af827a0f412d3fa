//! The one gate for commands. Buttons, plans, replays and the solver all pass through it.

use super::command::{Command, Refusal};
use super::event::Event;
use super::game::{Game, Phase, State};
use super::kinds::{Boost, Tier};
use super::rules::Rules;
use super::tower::Tower;
use super::units::{Coins, FormId, SiteId, TierId, TowerId};

/// The most unresolved enemies at which a wave can be called. Each wave is bounded, but calls add up.
const MOST_BEFORE_A_CALL: u32 = 200_000;

impl Game {
    /// Tells whether `command` would be accepted, and changes nothing.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (state, rules) = (&self.state, &*self.rules);
        require(!state.phase.is_over(), Refusal::Over)?;
        let building_open =
            require(rules.build_after_start || state.waves.is_empty(), Refusal::BuildingClosed);
        let tower_at = |site| self.tower_at(site).ok_or(Refusal::NoTower);
        let afford = |tier: &Tier| {
            require(tier.cost <= state.coins, Refusal::TooFewCoins { needed: tier.cost, held: state.coins })
        };
        match command {
            Command::Build(site, kind) => {
                building_open?;
                self.check_site(site)?;
                require(
                    rules.towers.get(kind.index()).is_some_and(|kind| kind.on_offer),
                    Refusal::NotOnOffer,
                )?;
                afford(rules.base_tier(kind))
            }
            Command::Upgrade(site, form) => {
                let next = next_tier(rules, tower_at(site)?.tier, form)?;
                building_open?;
                afford(rules.tier(next))
            }
            Command::Sell(site) => tower_at(site).and(require(rules.selling, Refusal::NoSelling)),
            Command::Target(site, _) => tower_at(site).map(drop),
            Command::StartWave => require(state.phase == Phase::Ready, Refusal::WaveUnderWay),
            Command::CallWave => {
                require(state.phase == Phase::Running, Refusal::NoWaveUnderWay)?;
                require(state.waves.len() < rules.waves.len(), Refusal::NoMoreWaves)?;
                require(state.schedule.pending().is_empty(), Refusal::StillSpawning)?;
                let unresolved = state.schedule.last_id - state.kills - state.leaks;
                require(unresolved <= MOST_BEFORE_A_CALL, Refusal::TooCrowded)
            }
        }
    }

    /// Tells whether `site` is free ground.
    pub fn check_site(&self, site: SiteId) -> Result<(), Refusal> {
        match self.rules.sites.get(site.index()).ok_or(Refusal::NoSuchSite)?.obstacle {
            Some(obstacle) => Err(Refusal::Blocked(obstacle)),
            None => require(self.tower_at(site).is_none(), Refusal::Occupied),
        }
    }

    /// Applies `command` and returns what it did. A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        self.check(command)?;
        let payment = if command == Command::CallWave { self.call_payment() } else { 0 };
        let (state, rules) = (&mut self.state, &*self.rules);
        let standing = |state: &State, site| state.tower_index_at(rules, site).ok_or(Refusal::NoTower);
        state.events.clear();
        match command {
            Command::Build(site, kind) => {
                let tier = rules.towers[kind.index()].base;
                let index = state.erect(rules, site, tier);
                let (tower, coins) = state.pay_for(rules, index);
                state.events.push(Event::Build { tower, site, tier, coins });
            }
            Command::Upgrade(site, form) => {
                let index = standing(state, site)?;
                let before = state.towers[index].tier;
                let tier = next_tier(rules, before, form)?;
                state.towers[index].tier = tier;
                state.refit_around(rules, site, Some(before));
                let (tower, coins) = state.pay_for(rules, index);
                state.events.push(Event::Upgrade { tower, site, tier, coins });
            }
            Command::Sell(site) => {
                let sold = state.towers.remove(standing(state, site)?);
                let coins = sold.refund(state.now);
                state.coins += coins;
                state.plots.vacate(site, sold.position);
                state.refit_around(rules, site, Some(sold.tier));
                state.events.push(Event::Sell { tower: sold.id, site, tier: sold.tier, coins });
            }
            Command::Target(site, mode) => {
                let index = standing(state, site)?;
                state.towers[index].mode = mode;
                state.events.push(Event::Target { tower: state.towers[index].id, mode });
            }
            Command::StartWave | Command::CallWave => state.start_wave(rules, payment),
        }
        Ok(&state.events)
    }

    /// What calling the next wave now pays: a quarter of the rewards still on the field.
    pub fn call_payment(&self) -> Coins {
        self.enemies().map(|enemy| enemy.reward(&self.rules)).sum::<Coins>() / 4
    }

    /// The boost that a tower of `tier` gets on `site`.
    pub fn boost_at(&self, site: SiteId, tier: TierId) -> Boost {
        self.state.boost_at(&self.rules, site, tier, None)
    }
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

fn next_tier(rules: &Rules, tier: TierId, form: Option<FormId>) -> Result<TierId, Refusal> {
    let next = &rules.tier(tier).next;
    require(!next.is_empty(), Refusal::FullyUpgraded)?;
    let refusal = if form.is_none() { Refusal::FormNeeded } else { Refusal::NoSuchForm };
    next.iter().copied().find(|&next| rules.tier(next).form == form).ok_or(refusal)
}

impl State {
    /// Puts a tower on a free site, unpaid, and returns its index.
    pub(super) fn erect(&mut self, rules: &Rules, site: SiteId, tier: TierId) -> usize {
        self.towers_built += 1;
        let id = TowerId(self.towers_built);
        self.plots.occupy(site, rules.sites[site.index()].position, id);
        self.towers.push(Tower::new(id, site, tier, self.now, rules));
        self.refit_around(rules, site, None);
        self.towers.len() - 1
    }

    fn pay_for(&mut self, rules: &Rules, index: usize) -> (TowerId, Coins) {
        let tower = &mut self.towers[index];
        let cost = rules.tier(tower.tier).cost;
        tower.record_spending(cost, self.now);
        self.coins -= cost;
        (tower.id, cost)
    }
}
