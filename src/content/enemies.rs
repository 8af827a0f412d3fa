//! Reads kinds of enemy.

use super::level::Definition;
use super::limits::{AMOUNT, PERCENT, length, speed, steps};
use super::looks::EnemyLook;
use super::towers::read_effect;
use crate::format::{Fault, Fields, Json, choose};
use crate::sim::{Ability, Burrow, EnemyKind, EnemyKindId, Offspring, Power, STEPS_PER_SECOND};

const KEYS: &str = "hp speed reward lives steals armor shield flies burrow split regenerate heal haste ward \
    summon stun title description picture tint boss";

pub(super) fn read(definitions: &[Definition]) -> Result<(Vec<EnemyKind>, Vec<EnemyLook>), Fault> {
    let (mut kinds, mut looks) = (Vec::new(), Vec::new());
    for &(name, json) in definitions {
        let fields = json.fields(KEYS)?;
        let amount = |key, default| fields.whole_or(key, 0..=AMOUNT, default);
        let offspring = |json: &Json| read_offspring(json.fields("enemy count")?, definitions);
        let kind = EnemyKind {
            name: name.into(),
            // Its limit is the last one checked, after those on the waves.
            hp: unbounded(fields.need("hp")?)?,
            speed: speed(fields.need("speed")?)?,
            reward: amount("reward", 0)?.into(),
            lives: amount("lives", 1)?,
            steals: amount("steals", 0)?.into(),
            armor: amount("armor", 0)?,
            shield: amount("shield", 0)?,
            flies: fields.flag_or("flies", false)?,
            burrow: fields.get("burrow").map(read_burrow).transpose()?,
            split: fields.get("split").map(offspring).transpose()?,
            abilities: read_abilities(fields, definitions)?,
        };
        looks.push(EnemyLook::read(fields, &kind)?);
        kinds.push(kind);
    }
    Ok((kinds, looks))
}

/// A number from 1 up, which a later check holds to a stated limit.
pub(super) fn unbounded(json: &Json) -> Result<u32, Fault> {
    Ok(json.whole_from(1)?.try_into().unwrap_or(u32::MAX))
}

pub(super) fn read_name(json: &Json, definitions: &[Definition]) -> Result<EnemyKindId, Fault> {
    let index = choose(json, "enemy", &|| Box::new(definitions.iter().map(|definition| definition.0)))?;
    Ok(EnemyKindId(index as u16))
}

fn read_offspring(fields: Fields, definitions: &[Definition]) -> Result<Offspring, Fault> {
    Ok(Offspring {
        kind: read_name(fields.need("enemy")?, definitions)?,
        count: unbounded(fields.need("count")?)?,
    })
}

fn read_burrow(json: &Json) -> Result<Burrow, Fault> {
    let burrow = json.fields("above below")?;
    Ok(Burrow { above: length(burrow.need("above")?)?, below: length(burrow.need("below")?)? })
}

fn read_abilities(kind: Fields, definitions: &[Definition]) -> Result<Vec<Ability>, Fault> {
    let mut abilities = Vec::new();
    let mut read = |key, keys: &'static str, power: &dyn Fn(Fields) -> Result<Power, Fault>| {
        let Some(json) = kind.get(key) else { return Ok(()) };
        let fields = json.fields(keys)?;
        let range = if keys.contains("range") { length(fields.need("range")?)? } else { 0 };
        abilities.push(Ability { power: power(fields)?, range, every: steps(fields.need("every")?, 1)? });
        Ok(())
    };
    read("summon", "enemy count every", &|fields| read_offspring(fields, definitions).map(Power::Summon))?;
    read("ward", "hits range every", &|fields| fields.need("hits")?.whole(1..=AMOUNT).map(Power::Ward))?;
    read("stun", "seconds range every", &|fields| steps(fields.need("seconds")?, 1).map(Power::Stun))?;
    read("heal", "hp range every", &|fields| fields.need("hp")?.whole(1..=AMOUNT).map(Power::Heal))?;
    read("haste", "percent seconds range every", &|fields| {
        read_effect(fields, "percent", PERCENT, 1).map(Power::Haste)
    })?;
    if let hp @ 1.. = kind.whole_or("regenerate", 0..=AMOUNT, 0)? {
        abilities.push(Ability { every: STEPS_PER_SECOND, range: 0, power: Power::Regenerate(hp) });
    }
    Ok(abilities)
}
