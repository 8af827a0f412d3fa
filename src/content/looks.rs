//! How kinds are shown. Nothing here affects a run.

use super::level::{description, name};
use crate::art::{Picture, enemies, shots};
use crate::format::{Fault, Fields, Json, capitalized, choose};
use crate::sim::{Delivery, EnemyKind, Power, Tier, Weapon};

/// What towers and enemies both have.
#[derive(Clone, Debug)]
pub struct Look {
    /// Its name, for players.
    pub title: String,
    /// A line about it. It may be empty.
    pub description: String,
    /// Its picture.
    pub picture: Picture,
    /// Red, green and blue to multiply the picture by.
    pub tint: [u8; 3],
}

/// How one tier of a tower is shown.
#[derive(Clone, Debug)]
pub struct TowerLook {
    /// Its title and picture.
    pub look: Look,
    /// The set of pictures that it belongs to, which also names its sound.
    pub family: &'static str,
    /// Its shot.
    pub shot: ShotLook,
}

/// How a shot is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotLook {
    /// A straight streak.
    Tracer,
    /// A jagged bolt.
    Lightning,
    /// A picture that flies.
    Missile(Picture),
}

/// How a kind of enemy is shown.
#[derive(Clone, Debug)]
pub struct EnemyLook {
    /// Its title and picture.
    pub look: Look,
    /// Whether it is announced as a boss.
    pub boss: bool,
}

impl Look {
    fn read(fields: Fields, title: Option<&Json>, own_name: &str, picture: Picture) -> Result<Look, Fault> {
        let default_title = capitalized(&own_name.replace(['_', '-'], " "));
        Ok(Look {
            title: title.map_or(Ok(default_title.as_str()), name)?.into(),
            description: description(fields)?.unwrap_or_default().into(),
            picture,
            tint: fields.get("tint").map_or(Ok([255; 3]), read_tint)?,
        })
    }
}

fn read_tint(json: &Json) -> Result<[u8; 3], Fault> {
    let digits = json
        .text(usize::MAX)?
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
    match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes) {
        Some([_, rgb @ ..]) => Ok(rgb),
        None => Err(json.fault("expected a color such as \"#ffcc88\"")),
    }
}

impl TowerLook {
    /// `fields` has the tier's own keys and those that it inherits.
    pub(super) fn read(
        fields: Fields,
        kind: &str,
        form: Option<&str>,
        tier: &Tier,
    ) -> Result<TowerLook, Fault> {
        // A family's name picks the picture by level; a picture's full name picks just that one.
        let families = || Picture::all_in("towers").filter_map(|(name, _)| name.strip_suffix("-1"));
        let names = || families().chain(Picture::all_in("towers").map(|(name, _)| name));
        let chosen = match fields.get("picture") {
            Some(json) => names().nth(choose(json, "picture", &|| Box::new(names()))?),
            None => families().find(|&family| family == kind),
        };
        let chosen = chosen.unwrap_or_else(|| fitting_family(tier));
        let family = chosen.split_once('-').map_or(chosen, |(family, _)| family);
        let stages =
            form.map(String::from).into_iter().chain((1..=tier.level).rev().map(|level| level.to_string()));
        let mut candidates =
            std::iter::once(chosen.into()).chain(stages.map(|stage| format!("{family}-{stage}")));
        let picture =
            candidates.find_map(|name| Picture::named("towers", &name)).expect("a family has a level 1");

        let mut looks = vec![("tracer", ShotLook::Tracer), ("lightning", ShotLook::Lightning)];
        looks.extend(Picture::all_in("shots").map(|(name, picture)| (name, ShotLook::Missile(picture))));
        let shot = match fields.get("shot") {
            Some(json) => json.one_of("shot", &looks)?,
            None => tier.weapon.as_ref().map_or(ShotLook::Tracer, fitting_shot),
        };
        // A form goes by its own name, not by the title of the tower that it grew from.
        let title = if form.is_some() { fields.own() } else { fields }.get("title");
        Ok(TowerLook { look: Look::read(fields, title, form.unwrap_or(kind), picture)?, family, shot })
    }
}

fn fitting_family(tier: &Tier) -> &'static str {
    match &tier.weapon {
        None => "banner",
        Some(Weapon { burn: Some(_), .. }) => "ember",
        Some(Weapon { slow: Some(_), .. } | Weapon { delivery: Delivery::Pulse, .. }) => "frost",
        Some(Weapon { chain: Some(_), .. }) => "storm",
        Some(Weapon { pierce: Some(_), .. }) => "ballista",
        Some(Weapon { splash: Some(_), .. }) => "cannon",
        Some(Weapon { delivery: Delivery::Instant, fire_rate: ..1000, .. }) => "sniper",
        Some(_) => "basic",
    }
}

fn fitting_shot(weapon: &Weapon) -> ShotLook {
    match weapon {
        Weapon { delivery: Delivery::Instant, chain: Some(_), .. } => ShotLook::Lightning,
        Weapon { delivery: Delivery::Instant | Delivery::Pulse, .. } => ShotLook::Tracer,
        Weapon { burn: Some(_), .. } => ShotLook::Missile(shots::FIREBALL),
        Weapon { pierce: Some(_), .. } => ShotLook::Missile(shots::BOLT),
        Weapon { splash: Some(_), .. } => ShotLook::Missile(shots::SHELL),
        Weapon { slow: Some(_), .. } => ShotLook::Missile(shots::SHARD),
        _ => ShotLook::Missile(shots::ARROW),
    }
}

impl EnemyLook {
    pub(super) fn read(fields: Fields, kind: &EnemyKind) -> Result<EnemyLook, Fault> {
        let picture = match fields.get("picture") {
            Some(json) => json.one_of("picture", &Picture::all_in("enemies").collect::<Vec<_>>())?,
            None => Picture::named("enemies", &kind.name).unwrap_or_else(|| fitting_enemy(kind)),
        };
        Ok(EnemyLook {
            look: Look::read(fields, fields.get("title"), &kind.name, picture)?,
            boss: fields.flag_or("boss", false)?,
        })
    }
}

fn fitting_enemy(kind: &EnemyKind) -> Picture {
    match (kind, kind.abilities.first().map(|ability| ability.power)) {
        (EnemyKind { flies: true, .. }, _) => enemies::BAT,
        (_, Some(Power::Summon(_))) => enemies::KING,
        (_, Some(Power::Ward(_))) => enemies::WITCH,
        (_, Some(Power::Stun(_))) => enemies::GIANT,
        (_, Some(Power::Heal(_))) => enemies::SHAMAN,
        (_, Some(Power::Haste(_))) => enemies::DRUMMER,
        (EnemyKind { burrow: Some(_), .. }, _) => enemies::MOLE,
        (EnemyKind { split: Some(_), .. }, _) => enemies::SLIME,
        (EnemyKind { shield: 1.., .. }, _) => enemies::WARDEN,
        (EnemyKind { armor: 1.., .. }, _) => enemies::KNIGHT,
        (EnemyKind { steals: 1.., .. }, _) => enemies::THIEF,
        (EnemyKind { lives: 2.., .. }, _) | (_, Some(Power::Regenerate(_))) => enemies::TROLL,
        _ => enemies::GOBLIN,
    }
}
