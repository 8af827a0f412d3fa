//! Short-lived flourishes, each started by an event when the picture reaches it.

use super::enemies::ALTITUDE;
use super::shots::MUZZLE;
use super::view::world;
use super::{Scene, Shot, scatter};
use crate::art::{Picture, effects, icons};
use crate::content::{Level, ShotLook};
use crate::sim::{Cause, Delivery, EnemyId, Event, Game, Length, Power, SiteId, Spot, TowerId};
use crate::ui::{Canvas, Color, Pose, Vec2, vec2};

/// More than this at once would only hide the game.
const MOST_EFFECTS: usize = 160;
/// Keeps every flash under three a second.
const FLASH_GAP: f64 = 0.36;
const FLASH_SECONDS: f64 = 0.12;
const FLASH_SLOTS: usize = 256;
const JOLT_SECONDS: f64 = 0.45;
/// No effect lasts longer than this.
const LONGEST_SECONDS: f64 = 0.8;

/// A position in the level, and a height above it in units of the art.
type Place = (Vec2, f32);

#[derive(Clone, Copy)]
enum Kind {
    /// A line from the effect's place to another.
    Beam(Place, ShotLook),
    /// A ring that spreads to a radius.
    Ripple(Length, Color),
    /// This many copies of a picture, thrown outward.
    Scatter(Picture, u8, Color),
    /// A fireball of a radius.
    Blast(Length),
    /// A killed enemy, which swells and vanishes.
    Pop(Picture),
    /// A coin on its way to the counter.
    Coin,
}

impl Kind {
    fn of_power(power: Power, range: Length) -> Kind {
        match power {
            Power::Heal(_) | Power::Regenerate(_) => Kind::Ripple(range, Color::hex(0x9dff8a)),
            Power::Haste(_) => Kind::Ripple(range, Color::hex(0xffd95e).faded(0.5)),
            Power::Ward(_) => Kind::Ripple(range, Color::hex(0xd4a8ff)),
            Power::Stun(_) => Kind::Ripple(range, Color::WHITE),
            Power::Summon(_) => Kind::Scatter(effects::PUFF, 5, Color::hex(0xd4a8ff)),
        }
    }
}

struct Effect {
    kind: Kind,
    place: Place,
    born: f64,
    seed: u32,
}

impl Effect {
    /// From 0 at its birth to 1 at its end.
    fn age(&self, now: f64) -> f32 {
        let seconds = match self.kind {
            Kind::Beam(..) => 0.22,
            Kind::Pop(_) => 0.16,
            Kind::Scatter(..) | Kind::Blast(_) => 0.4,
            Kind::Ripple(..) => 0.5,
            Kind::Coin => 0.75,
        };
        (now - self.born) as f32 / seconds
    }
}

#[derive(Default)]
pub(super) struct Effects {
    live: Vec<Effect>,
    /// When each enemy last flashed, in a slot picked by its number.
    flashes: Vec<(EnemyId, f64)>,
    /// The tower most recently built or upgraded, and when.
    sprung: Option<(TowerId, f64)>,
    flinched: Option<f64>,
    count: u32,
    /// When the last of all these is over.
    busy_until: f64,
}

impl Scene {
    /// Whether anything is still moving by real time.
    pub fn is_busy(&self, now: f64) -> bool {
        now < self.effects.busy_until
    }

    /// Starts the effects of `event`.
    pub fn witness(&mut self, level: &Level, game: &Game, event: &Event, now: f64) {
        let rules = &level.rules;
        let on_road =
            |spot: Spot| (self.place(spot), if rules.route(spot.route).airborne() { ALTITUDE } else { 4.0 });
        let on_site = |site: SiteId, height| (world(rules.sites[site.index()].position), height);
        let white = Color::WHITE;
        let mut started: [Option<(Kind, Place)>; 3] = [None; 3];
        match *event {
            Event::Build { tower, site, .. } | Event::Upgrade { tower, site, .. } => {
                started[0] = Some((Kind::Scatter(effects::PUFF, 6, white), on_site(site, -14.0)));
                started[1] =
                    Some((Kind::Scatter(effects::SPARK, 5, Color::hex(0xffe680)), on_site(site, 24.0)));
                self.effects.sprung = Some((tower, now));
            }
            Event::Sell { site, .. } => {
                started[0] = Some((Kind::Scatter(effects::PUFF, 7, white), on_site(site, 0.0)));
                started[1] = Some((Kind::Coin, on_site(site, 0.0)));
            }
            Event::Shot { site, tier, spot, .. } => {
                let Some(weapon) = &rules.tier(tier).weapon else { return };
                let range = game.tower_at(site).map_or(rules.tier(tier).range, |tower| tower.range(rules));
                let color = Color::hex(if weapon.burn.is_some() { 0xff9a3c } else { 0xc8f0ff });
                started[0] = match weapon.delivery {
                    Delivery::Instant => {
                        Some((Kind::Beam(on_road(spot), level.tower_look(tier).shot), on_site(site, MUZZLE)))
                    }
                    Delivery::Pulse => Some((Kind::Ripple(range, color), on_site(site, 0.0))),
                    Delivery::Homing(_) | Delivery::Lobbed(_) => return,
                };
            }
            Event::Hit { enemy, tier, spot, cause, damage, .. } => {
                if let Cause::Chain(from) = cause {
                    started[0] =
                        Some((Kind::Beam(on_road(spot), level.tower_look(tier).shot), on_road(from)));
                }
                let color = Color::hex(if cause == Cause::Burn {
                    0xff8a2c
                } else if damage == 0 {
                    0x9fe0ff
                } else {
                    0xfff3b0
                });
                let spark = (Kind::Scatter(effects::SPARK, 2, color), on_road(spot));
                started[1] = self.effects.start_flash(enemy, now).then_some(spark);
            }
            Event::Blast { center, radius, .. } => {
                started[0] = Some((Kind::Blast(radius), (world(center), 0.0)))
            }
            Event::Ability { spot, range, power, .. } => {
                started[0] = Some((Kind::of_power(power, range), on_road(spot)));
            }
            Event::Heal { spot, .. } => {
                started[0] = Some((Kind::Scatter(icons::HEAL, 1, Color::hex(0x5fe04a)), on_road(spot)))
            }
            Event::Kill { kind, spot, coins, .. } => {
                started[0] = Some((Kind::Pop(level.enemy_look(kind).look.picture), on_road(spot)));
                started[1] = Some((Kind::Scatter(effects::PUFF, 3, white), on_road(spot)));
                started[2] = (coins > 0).then_some((Kind::Coin, on_road(spot)));
            }
            Event::Leak { spot, .. } => {
                started[0] = Some((Kind::Scatter(icons::HEART, 1, white), (on_road(spot).0, 50.0)));
                self.effects.flinched =
                    self.effects.flinched.filter(|&since| now - since < FLASH_GAP).or(Some(now));
            }
            _ => return,
        }
        let effects = &mut self.effects;
        effects.busy_until = now + LONGEST_SECONDS;
        for (kind, place) in
            started.into_iter().flatten().take(MOST_EFFECTS.saturating_sub(effects.live.len()))
        {
            effects.count = effects.count.wrapping_add(16);
            effects.live.push(Effect { kind, place, born: now, seed: effects.count });
        }
    }
}

/// From 1 at `since` down to 0 after `seconds`.
fn fading(since: f64, seconds: f64, now: f64) -> f32 {
    (1.0 - (now - since) / seconds).max(0.0) as f32
}

impl Effects {
    fn start_flash(&mut self, enemy: EnemyId, now: f64) -> bool {
        self.flashes.resize(FLASH_SLOTS, (EnemyId(0), f64::MIN));
        let (owner, since) = &mut self.flashes[enemy.0 as usize % FLASH_SLOTS];
        let rested = now - *since >= FLASH_GAP;
        if rested {
            (*owner, *since) = (enemy, now);
        }
        rested
    }

    pub fn flash(&self, enemy: EnemyId, shot: Shot) -> u8 {
        match self.flashes.get(enemy.0 as usize % FLASH_SLOTS) {
            Some(&(owner, since)) if owner == enemy && !shot.calm => {
                (fading(since, FLASH_SECONDS, shot.now) * 130.0) as u8
            }
            _ => 0,
        }
    }

    pub fn flinch(&self, shot: Shot) -> f32 {
        self.flinched.map_or(0.0, |since| fading(since, JOLT_SECONDS, shot.now))
    }

    /// How much a new tower is stretched as it springs up.
    pub fn spring(&self, tower: TowerId, shot: Shot) -> f32 {
        let sprung = self.sprung.filter(|&(latest, _)| latest == tower && !shot.calm);
        let left = sprung.map_or(0.0, |(_, since)| fading(since, JOLT_SECONDS, shot.now));
        Vec2::at_turn((1.0 - left) * 1.5).y * left * 0.3
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shot: Shot) {
        self.live.retain(|effect| effect.age(shot.now) < 1.0);
        let (view, unit, zoom) = (shot.view, shot.view.art_unit(), shot.view.art_zoom());
        let on_screen = |(position, height): Place| view.screen(position) - vec2(0.0, height * unit);
        for effect in &self.live {
            let (age, at) = (effect.age(shot.now), on_screen(effect.place));
            let (eased, left) = (1.0 - (1.0 - age) * (1.0 - age), 1.0 - age);
            let sized = |at: Vec2, size: f32| view.pose(at).scaled(size, size);
            match effect.kind {
                Kind::Beam(to, look) => draw_beam(canvas, [at, on_screen(to)], look, effect, age, unit),
                Kind::Ripple(radius, color) => {
                    let radius = view.pixels(radius) * if shot.calm { 1.0 } else { 0.25 + 0.75 * eased };
                    canvas.ring(at, radius, radius * 0.3, color.faded(0.22 * left));
                    canvas.ring(at, radius, 3.0 * unit, color.faded(0.9 * left));
                }
                Kind::Blast(radius) => {
                    canvas.disc(at, view.pixels(radius), Color::hex(0xffb347).faded(0.35 * left));
                    let size = view.pixels(radius) / (26.0 * unit) * (0.4 + 0.6 * eased);
                    let pose = sized(at, size / 2.0).facing(Vec2::at_turn(scatter(effect.seed)));
                    canvas.sprite(
                        effects::BLAST.into(),
                        pose,
                        zoom * 2.0,
                        Color::WHITE.faded(if shot.calm { 0.0 } else { 2.0 * left * left }),
                    );
                }
                _ if shot.calm => {}
                Kind::Scatter(picture, count, color) => {
                    for piece in 0..count {
                        let turn = if count == 1 {
                            0.75
                        } else {
                            f32::from(piece) / f32::from(count) + scatter(effect.seed)
                        };
                        let reach = (10.0 + 2.5 * f32::from(count)) * unit * eased;
                        let size = if picture == effects::SPARK { 0.5 * left } else { 0.75 - 0.35 * age };
                        canvas.sprite(
                            picture.into(),
                            sized(at + Vec2::at_turn(turn) * reach, size),
                            zoom,
                            color.faded(2.0 * left),
                        );
                    }
                }
                Kind::Pop(picture) => {
                    let pose =
                        view.pose(at + vec2(0.0, 17.0 * unit)).scaled(1.0 + 0.4 * age, 1.0 - 0.3 * age);
                    canvas.sprite(picture.into(), pose, zoom, Color::WHITE.faded(left));
                }
                Kind::Coin => {}
            }
        }
    }
}

impl Scene {
    /// Draws the coins on their way to `counter`, over the whole screen.
    pub fn draw_coins(&self, canvas: &mut Canvas, shot: Shot, counter: Vec2) {
        for effect in
            self.effects.live.iter().filter(|effect| matches!(effect.kind, Kind::Coin) && !shot.calm)
        {
            let (age, from) = (effect.age(shot.now).min(1.0), shot.view.screen(effect.place.0));
            let hop = vec2(0.0, -1.6 * shot.view.cell * age * (1.0 - age));
            let spin = Vec2::at_turn(age * 1.5).x.abs().max(0.25);
            canvas.sprite(
                icons::COIN.into(),
                Pose::at(from.lerp(counter, age * age * age) + hop).scaled(spin, 1.0),
                0.75,
                Color::WHITE,
            );
        }
    }
}

fn draw_beam(
    canvas: &mut Canvas,
    [from, to]: [Vec2; 2],
    look: ShotLook,
    effect: &Effect,
    age: f32,
    unit: f32,
) {
    let left = 1.0 - age;
    let (kinks, color) = if look == ShotLook::Lightning { (5, 0x9a6bff) } else { (1, 0xe08a1e) };
    let point = |index: u32| {
        let swerve = if index.is_multiple_of(kinks) { 0.0 } else { scatter(effect.seed + index) - 0.5 };
        from.lerp(to, index as f32 / kinks as f32) + (to - from).unit().across() * (swerve * 26.0 * unit)
    };
    for (width, color) in
        [(6.0, Color::hex(color).faded(0.75 * left)), (2.6, Color::hex(0xfffbe0).faded(1.5 * left))]
    {
        (0..kinks).for_each(|index| {
            canvas.line(point(index), point(index + 1), width * unit * (0.5 + 0.5 * left), color)
        });
    }
}
