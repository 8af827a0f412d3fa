//! A level file, checked and compiled.

use std::sync::Arc;

use super::difficulty::Difficulty;
use super::ground::{self, Ground, Region};
use super::looks::{EnemyLook, Look, TowerLook};
use super::towers::Armory;
use super::{builtin, enemies, limits, waves};
use crate::format::{Fault, Fields, FileError, Json, SizeLimit, choose, grouped, parse, quoted};
use crate::sim::{EnemyKindId, Rules, TierId, TowerKindId};

const FORMAT: u32 = 1;
const KEYS: &str = "$schema format name description region board field coins lives rules buildable towers \
    enemies waves endless";

/// Everything that a level file says: the rules, and how to present them.
#[derive(Clone, Debug)]
pub struct Level {
    /// Its name, for players.
    pub name: String,
    /// A line about its idea. It may be empty.
    pub description: String,
    /// The scenery and music.
    pub region: Region,
    /// The board or field.
    pub ground: Ground,
    /// What the simulation plays by.
    pub rules: Arc<Rules>,
    /// Whether the waves go on past those that the file lists.
    pub endless: bool,
    /// How the rules differ from the file's.
    pub difficulty: Difficulty,
    /// The file, parsed.
    pub source: Json,
    tower_looks: Vec<TowerLook>,
    enemy_looks: Vec<EnemyLook>,
}

/// A kind's name and definition, from the level or the catalog.
pub(super) type Definition<'a> = (&'a str, &'a Json);

impl Level {
    /// Reads the text of a level file. `file` names it in errors.
    pub fn read(file: &str, text: &str) -> Result<Level, FileError> {
        SizeLimit::LEVEL.check(file, text.chars().count())?;
        let json = parse(file, text)?;
        Level::compile(&json).map_err(|fault| fault.locate(file, &json))
    }

    /// Checks a parsed level. The stated limits are checked in the order that the docs give.
    pub fn compile(json: &Json) -> Result<Level, Fault> {
        json.format_up_to(FORMAT)?;
        let level = json.fields(KEYS)?;
        let (ground, routes, sites) = ground::read(level)?;
        let wave_list = level.need("waves")?.some(limits::WAVES, "waves")?;

        let enemy_definitions = definitions(level.get("enemies"), &builtin::ENEMIES)?;
        let (enemies, enemy_looks) = enemies::read(&enemy_definitions)?;
        let mut tower_definitions = definitions(level.get("towers"), &builtin::TOWERS)?;
        let offered =
            level.get("buildable").map(|list| move_to_front(&mut tower_definitions, list)).transpose()?;
        let Armory { towers, tiers, forms, looks } = Armory::read(&tower_definitions, offered)?;

        let options = level.get("rules").map(|json| json.fields("build sell")).transpose()?;
        let when = [("any_time", true), ("before_start", false)];
        let build = options.and_then(|options| options.get("build"));
        let mut rules = Rules {
            routes,
            sites,
            coins: level.need("coins")?.whole(0..=limits::AMOUNT)?.into(),
            lives: level.need("lives")?.whole(1..=limits::AMOUNT)?,
            build_after_start: build.map_or(Ok(true), |json| json.one_of("build rule", &when))?,
            selling: options.map_or(Ok(true), |options| options.flag_or("sell", true))?,
            towers,
            tiers,
            forms,
            enemies,
            waves: Vec::new(),
        };
        let endless = level.flag_or("endless", false)?;
        rules.waves = waves::read(wave_list, &rules, &enemy_definitions, endless)?;

        level.get("$schema").map(|json| json.text(limits::DESCRIPTION)).transpose()?;
        Ok(Level {
            name: name(level.need("name")?)?.into(),
            description: description(level)?.unwrap_or_default().into(),
            region: level
                .get("region")
                .map_or(Ok(Region::Meadow), |json| json.one_of("region", &Region::NAMED))?,
            ground,
            rules: Arc::new(rules),
            endless,
            difficulty: Difficulty::Normal,
            source: json.clone(),
            tower_looks: looks,
            enemy_looks,
        })
    }

    /// The kinds of enemy that the waves can bring, descendants included, in order of appearance.
    pub fn cast(&self) -> Vec<EnemyKindId> {
        let (mut cast, mut seen) = (Vec::new(), vec![false; self.rules.enemies.len()]);
        for group in self.rules.waves.iter().flat_map(|wave| &wave.groups) {
            let mut family = vec![group.kind];
            while let Some(kind) = family.pop() {
                if !std::mem::replace(&mut seen[kind.index()], true) {
                    cast.push(kind);
                    family.extend(waves::offspring(self.rules.enemy(kind)).map(|(made, _)| made.kind));
                }
            }
        }
        cast
    }

    /// The file with the catalog's kinds that it uses written in, so that no later catalog can change it.
    /// `also` names towers to include though they are not on offer.
    pub fn standalone(&self, also: &[TowerKindId]) -> Json {
        let embed = |key, catalog: &Json, names: &mut dyn Iterator<Item = &String>| {
            let mut kinds = self.source.get(key).cloned().unwrap_or_else(Json::object);
            for name in names {
                if let (None, Some(definition)) = (kinds.get(name), catalog.get(name)) {
                    kinds.set(name, definition.clone());
                }
            }
            kinds
        };
        let tower_name = |kind: TowerKindId| &self.rules.towers[kind.index()].name;
        let mut towers = self.rules.offers().chain(also.iter().copied()).map(tower_name);
        let mut enemies = self.cast().into_iter().map(|kind| &self.rules.enemy(kind).name);
        (self.source.clone())
            .with("buildable", Json::from_iter(self.rules.offers().map(|kind| tower_name(kind).as_str())))
            .with("towers", embed("towers", &builtin::TOWERS, &mut towers))
            .with("enemies", embed("enemies", &builtin::ENEMIES, &mut enemies))
    }

    /// The tier that a tower of this kind is built as.
    pub fn base(&self, kind: TowerKindId) -> TierId {
        self.rules.towers[kind.index()].base
    }

    /// How a new tower of this kind is shown.
    pub fn base_look(&self, kind: TowerKindId) -> &Look {
        &self.tower_look(self.base(kind)).look
    }

    /// How a tower of this tier is shown.
    pub fn tower_look(&self, tier: TierId) -> &TowerLook {
        &self.tower_looks[tier.index()]
    }

    /// How an enemy of this kind is shown.
    pub fn enemy_look(&self, kind: EnemyKindId) -> &EnemyLook {
        &self.enemy_looks[kind.index()]
    }
}

pub(super) fn name(json: &Json) -> Result<&str, Fault> {
    Some(json.text(limits::NAME)?)
        .filter(|name| !name.trim().is_empty())
        .ok_or_else(|| json.fault("must not be empty"))
}

pub(super) fn description(fields: Fields<'_>) -> Result<Option<&str>, Fault> {
    fields.get("description").map(|json| json.text(limits::DESCRIPTION)).transpose()
}

/// The members of an object whose keys are names of the author's choosing.
pub(super) fn named_members<'a>(
    json: &'a Json,
    most: usize,
    things: &str,
) -> Result<Vec<Definition<'a>>, Fault> {
    let members = json.members()?;
    if members.len() > most {
        return Err(json.over_limit(&format!("{} {things}", grouped(most as u64))));
    }
    match members.iter().find(|(name, _)| name.trim().is_empty() || name.chars().count() > limits::NAME) {
        Some((_, member)) => Err(member.fault(format!("a name must have 1 to {} characters", limits::NAME))),
        None => Ok(members.iter().map(|(name, member)| (name.as_str(), member)).collect()),
    }
}

/// The level's own kinds, then those of the catalog that it has not replaced.
fn definitions<'a>(own: Option<&'a Json>, catalog: &'a Json) -> Result<Vec<Definition<'a>>, Fault> {
    let mut all = own.map_or(Ok(Vec::new()), |own| named_members(own, usize::MAX, "kinds"))?;
    // A save writes the catalog's kinds into its level, which must not push that over the limit.
    let novel = all.iter().filter(|(name, _)| catalog.get(name).is_none()).count();
    if let Some(own) = own.filter(|_| novel > limits::KINDS) {
        return Err(own.over_limit(&format!("{} kinds", grouped(limits::KINDS as u64))));
    }
    let inherited = named_members(catalog, limits::KINDS, "kinds")?;
    all.extend(inherited.into_iter().filter(|(name, _)| own.is_none_or(|own| own.get(name).is_none())));
    Ok(all)
}

/// Puts the kinds that `list` names first, in its order, and returns how many they are.
fn move_to_front(towers: &mut Vec<Definition>, list: &Json) -> Result<usize, Fault> {
    let names = list.list()?;
    for (place, json) in names.iter().enumerate() {
        let found = choose(json, "tower", &|| Box::new(towers.iter().map(|tower| tower.0)))?;
        if found < place {
            return Err(json.fault(format!("{} is listed twice", quoted(towers[found].0))));
        }
        let tower = towers.remove(found);
        towers.insert(place, tower);
    }
    Ok(names.len())
}
