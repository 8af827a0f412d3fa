//! Reads the waves, and holds them to the limits that make every wave end.

use super::enemies::{read_name, unbounded};
use super::level::Definition;
use super::limits::{AMOUNT, WAVE_ENEMIES, WAVE_MILLIS, WAVES};
use crate::format::{Fault, Json, grouped, quoted};
use crate::sim::{
    EnemyKind, EnemyKindId, Group, MAX_SLOW_PERCENT, Millis, Offspring, Power, Rules, STEP_MILLIS, Tick, Wave,
};

const MAX_HP_PERCENT: u32 = 1_000_000_000;
const ENDLESS_GROWTH_PERCENT: u64 = 12;

/// What one enemy on one path amounts to, with all that can descend from it.
#[derive(Clone, Copy, Default)]
struct Family {
    members: u64,
    /// The longest that any member takes over the whole path, unhindered.
    millis: u64,
    most_hp: u64,
}

pub(super) fn read(
    list: &[Json],
    rules: &Rules,
    definitions: &[Definition],
    endless: bool,
) -> Result<Vec<Wave>, Fault> {
    let order = children_first(rules, definitions)?;
    let families: Vec<_> =
        (0..rules.routes.len() as u16 / 2).map(|path| families(rules, &order, path)).collect();
    let family = |group: &Group| families[usize::from(group.path)][group.kind.index()];

    let mut waves = Vec::new();
    for json in list {
        let wave = json.fields("groups bonus")?;
        let groups = wave.need("groups")?.some(usize::MAX, "groups")?;
        let groups = groups.iter().map(|group| read_group(group, families.len(), definitions));
        let bonus = wave.whole_or("bonus", 0..=AMOUNT, 0)?.into();
        waves.push(Wave { groups: groups.collect::<Result<_, _>>()?, bonus });
    }

    // Each limit is checked on every wave before the next limit is checked on any.
    let hold = |limit: &str, most: u64, add_up: bool, measure: &dyn Fn(&Group) -> u64| {
        for (wave, json) in waves.iter().zip(list) {
            let mut total = 0_u64;
            for (group, json) in wave.groups.iter().zip(json.get("groups").map_or(Ok(&[][..]), Json::list)?) {
                total = measure(group).saturating_add(if add_up { total } else { 0 });
                if total > most {
                    return Err(json.get("count").filter(|_| add_up).unwrap_or(json).over_limit(limit));
                }
            }
        }
        Ok(())
    };
    let crowd_limit = format!("{} enemies in a wave", grouped(WAVE_ENEMIES));
    hold(&crowd_limit, WAVE_ENEMIES, true, &|group| {
        family(group).members.saturating_mul(group.count.into())
    })?;
    hold("a wave that would last over an hour unhindered", WAVE_MILLIS as u64, false, &|group| {
        u64::from(group.start) + u64::from(group.count - 1) * u64::from(group.every) + family(group).millis
    })?;
    let hp_limit = format!("HP of {}", grouped(AMOUNT));
    if let Some((_, (_, json))) = rules.enemies.iter().zip(definitions).find(|(kind, _)| kind.hp > AMOUNT) {
        return Err(json.get("hp").unwrap_or(json).over_limit(&hp_limit));
    }
    hold(&hp_limit, AMOUNT.into(), false, &|group| {
        family(group).most_hp * u64::from(group.hp_percent) / 100
    })?;

    if endless {
        go_on(&mut waves, &|group| {
            (u64::from(AMOUNT) * 100 / family(group).most_hp).min(MAX_HP_PERCENT.into())
        });
    }
    Ok(waves)
}

/// Repeats the later half of the waves up to the limit on waves, each tougher than the one before
/// until its HP reaches the limit too. So an endless game stays within the bounds of any other.
fn go_on(waves: &mut Vec<Wave>, most_hp_percent: &dyn Fn(&Group) -> u64) {
    let mut percent: u64 = 100;
    for index in (waves.len() / 2..waves.len()).cycle().take(WAVES - waves.len()) {
        percent = (percent * (100 + ENDLESS_GROWTH_PERCENT) / 100).min(MAX_HP_PERCENT.into());
        let mut wave = waves[index].clone();
        for group in &mut wave.groups {
            group.hp_percent =
                (u64::from(group.hp_percent) * percent / 100).min(most_hp_percent(group)) as u32;
        }
        waves.push(wave);
    }
}

fn read_group(json: &Json, paths: usize, definitions: &[Definition]) -> Result<Group, Fault> {
    let group = json.fields("enemy count start every path hp_percent")?;
    // A time too long to hold is still long enough for the limit on a wave's length to refuse it.
    let millis = |key, default| {
        Ok(group.thousandths_or(key, 0..=i64::MAX, default)?.try_into().unwrap_or(Millis::MAX))
    };
    let path = group.get("path").map_or(Ok(0), |json| match json.whole_from(0)? {
        path if path < paths as u64 => Ok(path as u16),
        path => Err(json.fault(format!("no path {path}; paths count from 0, and the last is {}", paths - 1))),
    })?;
    Ok(Group {
        kind: read_name(group.need("enemy")?, definitions)?,
        count: unbounded(group.need("count")?)?,
        start: millis("start", 0)?,
        every: millis("every", 1000)?,
        path,
        hp_percent: group.whole_or("hp_percent", 1..=MAX_HP_PERCENT, 100)?,
    })
}

/// What `kind` makes, each with the steps between repeats if it does repeat.
pub(super) fn offspring(kind: &EnemyKind) -> impl Iterator<Item = (Offspring, Option<Tick>)> + '_ {
    let summons = kind.abilities.iter().filter_map(|ability| match ability.power {
        Power::Summon(offspring) => Some((offspring, Some(ability.every))),
        _ => None,
    });
    kind.split.map(|split| (split, None)).into_iter().chain(summons)
}

/// The kinds in an order that puts each after those that it makes. A cycle allows no such order.
fn children_first(rules: &Rules, definitions: &[Definition]) -> Result<Vec<usize>, Fault> {
    let (mut order, mut placed) = (Vec::new(), vec![false; rules.enemies.len()]);
    for root in 0..rules.enemies.len() {
        let mut trail = if placed[root] { Vec::new() } else { vec![root] };
        while let Some(&kind) = trail.last() {
            match offspring(&rules.enemies[kind])
                .map(|(made, _)| made.kind.index())
                .find(|&child| !placed[child])
            {
                Some(child) if trail.contains(&child) => {
                    // The level's own kinds come first, and the catalog alone has no cycle.
                    let cycle = trail.iter().skip_while(|&&member| member != child);
                    let (name, json) = definitions[*cycle.min().unwrap_or(&child)];
                    let cause =
                        format!("a cycle of splits or summons leads from {} back to itself", quoted(name));
                    return Err(json.get("split").or(json.get("summon")).unwrap_or(json).fault(cause));
                }
                Some(child) => trail.push(child),
                None => {
                    placed[kind] = true;
                    order.extend(trail.pop());
                }
            }
        }
    }
    Ok(order)
}

fn families(rules: &Rules, children_first: &[usize], path: u16) -> Vec<Family> {
    let mut families = vec![Family::default(); rules.enemies.len()];
    for &index in children_first {
        let kind = &rules.enemies[index];
        let route = rules.route(rules.route_for(path, EnemyKindId(index as u16)));
        let own_millis = (route.length() as u64).div_ceil(kind.speed as u64);
        let mut family = Family { members: 1, millis: own_millis, most_hp: kind.hp.into() };
        for (made, every) in offspring(kind) {
            let child = families[made.kind.index()];
            // A summoner goes on for as long as it walks, which the deepest slow stretches.
            let longest = own_millis.saturating_mul(100) / u64::from(100 - MAX_SLOW_PERCENT);
            let times = every.map_or(1, |every| longest.div_ceil(u64::from(every * STEP_MILLIS)));
            let descendants = child.members.saturating_mul(made.count.into()).saturating_mul(times);
            family.members = family.members.saturating_add(descendants);
            family.millis = family.millis.max(child.millis);
            family.most_hp = family.most_hp.max(child.most_hp);
        }
        families[index] = family;
    }
    families
}
