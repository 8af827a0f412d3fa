//! Reads kinds of tower, with their upgrades and final forms.

use super::level::{Definition, named_members};
use super::limits::{self, AMOUNT, PERCENT, length, speed, steps};
use super::looks::TowerLook;
use crate::format::{Fault, Fields, Json};
use crate::sim::{
    Boost, Chain, Delivery, Effect, FormId, Length, MAX_FIRE_RATE, MAX_SLOW_PERCENT, MAX_STRUCK, Millis,
    Pierce, Reach, STEP_MILLIS, Tier, TierId, TowerKind, TowerKindId, Weapon,
};

const TOWER_KEYS: &str = "upgrades forms warm_up cost range title description picture tint aura \
    fire_rate damage projectile_speed lobbed pulse hits splash pierce chain slow burn expose ignores_armor \
    strips_shields shot";

/// The tail of `TOWER_KEYS` that starts at `first`.
fn keys_from(first: &str) -> &'static str {
    &TOWER_KEYS[TOWER_KEYS.find(first).expect("a listed key")..]
}

/// The compiled towers of a level.
#[derive(Default)]
pub(super) struct Armory {
    pub towers: Vec<TowerKind>,
    pub tiers: Vec<Tier>,
    pub forms: Vec<String>,
    pub looks: Vec<TowerLook>,
}

impl Armory {
    /// The first `offered` kinds are on offer, or all of them.
    pub fn read(definitions: &[Definition], offered: Option<usize>) -> Result<Armory, Fault> {
        let mut armory = Armory::default();
        for (index, &(name, json)) in definitions.iter().enumerate() {
            let base = TierId(armory.tiers.len() as u16);
            armory.towers.push(TowerKind {
                name: name.into(),
                base,
                on_offer: offered.is_none_or(|n| index < n),
            });
            armory.read_kind(json.fields(TOWER_KEYS)?)?;
        }
        Ok(armory)
    }

    fn read_kind(&mut self, kind: Fields) -> Result<(), Fault> {
        let mut layers = vec![kind.json];
        let mut latest = self.read_tier(&layers, None, None)?;
        let upgrades = kind.get("upgrades").map_or(Ok(&[][..]), Json::list)?;
        if let Some(extra) = upgrades.get(limits::UPGRADES) {
            return Err(extra.over_limit(&format!("{} upgrades", limits::UPGRADES)));
        }
        for upgrade in upgrades {
            layers.push(upgrade.fields(keys_from("cost"))?.json);
            latest = self.read_tier(&layers, Some(latest), None)?;
        }
        let forms = kind.get("forms").map(|json| named_members(json, limits::FORMS, "forms")).transpose()?;
        for (name, form) in forms.unwrap_or_default() {
            layers.push(form.fields(keys_from("cost"))?.json);
            self.read_tier(&layers, Some(latest), Some(name))?;
            layers.pop();
        }
        Ok(())
    }

    /// A tier has the keys of those before it, except the ones that it sets, or removes with `null`.
    fn read_tier(
        &mut self,
        layers: &[&Json],
        before: Option<TierId>,
        form: Option<&str>,
    ) -> Result<TierId, Fault> {
        let fields = Fields::layered(layers);
        let aura = fields.get("aura").map(read_aura).transpose()?;
        let armed = aura.is_none() || keys_from("fire_rate").split(' ').any(|key| fields.get(key).is_some());
        let (id, kind) = (TierId(self.tiers.len() as u16), self.towers.len() - 1);
        let tier = Tier {
            kind: TowerKindId(kind as u16),
            level: layers.len() as u32,
            form: form.map(|name| self.form_id(name)),
            cost: fields.own().need("cost")?.whole(0..=AMOUNT)?.into(),
            range: length(fields.need("range")?)?,
            warm_up: fields.thousandths_or("warm_up", 0..=limits::WAVE_MILLIS, 0)? as Millis,
            weapon: armed.then(|| read_weapon(fields)).transpose()?,
            aura,
            next: Vec::new(),
        };
        self.looks.push(TowerLook::read(fields, &self.towers[kind].name, form, &tier)?);
        self.tiers.push(tier);
        if let Some(before) = before {
            self.tiers[before.index()].next.push(id);
        }
        Ok(id)
    }

    fn form_id(&mut self, name: &str) -> FormId {
        let index = self.forms.iter().position(|known| known == name).unwrap_or_else(|| {
            self.forms.push(name.into());
            self.forms.len() - 1
        });
        FormId(index as u16)
    }
}

fn read_aura(json: &Json) -> Result<Boost, Fault> {
    let aura = json.fields("damage fire_rate range")?;
    let percent = |key| aura.whole_or(key, 0..=PERCENT, 0);
    Ok(Boost { damage: percent("damage")?, fire_rate: percent("fire_rate")?, range: percent("range")? })
}

fn read_weapon(fields: Fields) -> Result<Weapon, Fault> {
    let effect = |key, keys: &'static str, most, least_millis| {
        fields.get(key).map(|json| read_effect(json.fields(keys)?, keys, most, least_millis)).transpose()
    };
    let layers = [("both", Reach::Both), ("ground", Reach::Ground), ("air", Reach::Air)];
    Ok(Weapon {
        fire_rate: fields.need("fire_rate")?.thousandths(1..=MAX_FIRE_RATE.into())? as u32,
        damage: fields.need("damage")?.whole(0..=AMOUNT)?,
        reach: fields.get("hits").map_or(Ok(Reach::Both), |json| json.one_of("layer", &layers))?,
        splash: fields.get("splash").map(length).transpose()?,
        pierce: fields.get("pierce").map(read_pierce).transpose()?,
        chain: fields.get("chain").map(read_chain).transpose()?,
        slow: effect("slow", "percent seconds", MAX_SLOW_PERCENT, 1)?,
        // A burn first bites after a second, so a shorter one would do nothing.
        burn: effect("burn", "damage seconds", AMOUNT, 1000)?,
        expose: effect("expose", "percent seconds", PERCENT, 1)?,
        ignores_armor: fields.flag_or("ignores_armor", false)?,
        strips_shields: fields.flag_or("strips_shields", false)?,
        delivery: read_delivery(fields)?,
    })
}

fn read_delivery(fields: Fields) -> Result<Delivery, Fault> {
    let stride =
        fields.get("projectile_speed").map(speed).transpose()?.map(|speed| speed * Length::from(STEP_MILLIS));
    let exclude = |delivery: &str, keys: &[&str]| match keys.iter().find(|key| fields.get(key).is_some()) {
        Some(key) => Err(fields.need(key)?.fault(format!("a {delivery} weapon cannot have \"{key}\""))),
        None => Ok(()),
    };
    match (fields.flag_or("pulse", false)?, fields.flag_or("lobbed", false)?, stride) {
        (true, false, _) => {
            exclude("pulse", &["projectile_speed", "splash", "pierce", "chain"]).map(|()| Delivery::Pulse)
        }
        (true, true, _) => Err(fields.need("lobbed")?.fault("a pulse weapon cannot be lobbed")),
        (false, true, Some(stride)) if fields.get("splash").is_some() => {
            exclude("lobbed", &["pierce", "chain"]).map(|()| Delivery::Lobbed(stride))
        }
        (false, true, _) => {
            Err(fields.need("lobbed")?.fault("a lobbed weapon needs \"projectile_speed\" and \"splash\""))
        }
        (false, false, stride) => Ok(stride.map_or(Delivery::Instant, Delivery::Homing)),
    }
}

/// The first of `keys` gives the strength.
pub(super) fn read_effect(fields: Fields, keys: &str, most: u32, least_millis: i64) -> Result<Effect, Fault> {
    let strength = fields.need(keys.split(' ').next().unwrap_or(keys))?.whole(1..=most)?;
    Ok(Effect { strength, steps: steps(fields.need("seconds")?, least_millis)? })
}

fn read_pierce(json: &Json) -> Result<Pierce, Fault> {
    let pierce = json.fields("count width")?;
    Ok(Pierce {
        count: pierce.need("count")?.whole(2..=MAX_STRUCK as u32)?,
        width: length(pierce.need("width")?)?,
    })
}

fn read_chain(json: &Json) -> Result<Chain, Fault> {
    let chain = json.fields("jumps range percent")?;
    Ok(Chain {
        jumps: chain.need("jumps")?.whole(1..=MAX_STRUCK as u32 - 1)?,
        range: length(chain.need("range")?)?,
        percent: chain.whole_or("percent", 1..=100, 100)?,
    })
}
