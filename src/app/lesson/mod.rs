//! The screen for a level small enough to trace by hand, such as One Pad. It stores nothing.

mod explanation;
mod field;
mod page;
mod trace;

use self::trace::Trace;
use super::context::Context;
use super::scene::{Palette, Scene, View};
use super::words::time;
use crate::content::Level;
use crate::run::{Run, Stage};
use crate::sim::{Command, Delivery, Event, Game, Group, STEPS_PER_SECOND, SiteId, Tick, TowerKindId};
use crate::ui::{Device, Gesture};

const PAD: SiteId = SiteId(0);
/// The kinds on offer come first, and a lesson has just one.
const BUILD: Command = Command::Build(PAD, TowerKindId(0));
const MOST_ENEMIES: u64 = 6;
const MOST_HP: u64 = 24;

/// What the lesson's controls do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Build,
    Start,
    Pause,
    Resume,
    Reset,
    Advance,
    Resolve,
    Field,
}

pub struct Lesson {
    pub level: Level,
    pub run: Run,
    scene: Scene,
    view: View,
    /// What the rules give, worked out ahead.
    with_tower: Trace,
    without_tower: Trace,
    observed: Trace,
}

impl Lesson {
    /// Whether `level` is one pad, one plain tower and one short wave of plain walkers on a level road.
    pub fn suits(level: &Level) -> bool {
        let rules = &level.rules;
        let [wave] = &rules.waves[..] else { return false };
        let (tier, groups) = (&rules.tiers[0], || wave.groups.iter());
        let plain_tower = tier.next.is_empty()
            && tier.weapon.as_ref().is_some_and(|weapon| weapon.delivery == Delivery::Instant);
        let plain_enemies = groups().all(|group| super::facts::traits(level, group.kind).is_empty());
        let hp = |group: &Group| {
            u64::from(rules.enemy(group.kind).scaled_hp(group.hp_percent)) * u64::from(group.count)
        };
        let corners: Vec<_> = rules.routes[0].corners().collect();
        level.ground.board().is_none()
            && (rules.sites.len(), rules.offers().count(), rules.routes.len()) == (1, 1, 2)
            && matches!(corners[..], [from, to] if from.y == to.y)
            && !(rules.build_after_start || rules.selling)
            && plain_tower
            && plain_enemies
            && groups().map(|group| u64::from(group.count)).sum::<u64>() <= MOST_ENEMIES
            && groups().map(hp).sum::<u64>() <= MOST_HP
    }

    pub fn new(level: Level) -> Lesson {
        Lesson {
            run: Run::new(Game::new(level.rules.clone())),
            scene: Scene::new(&level, Palette::PLAIN),
            view: View::default(),
            with_tower: Trace::foresee(&level, true),
            without_tower: Trace::foresee(&level, false),
            observed: Trace::new(&level),
            level,
        }
    }

    /// Why `action` is unavailable. The same answer disables its button.
    fn check(&self, action: LessonAction) -> Result<(), String> {
        let (game, stage) = (self.run.game(), self.run.stage());
        let reason = match (action, stage) {
            (LessonAction::Build | LessonAction::Field, _) => {
                return game.check(BUILD).map_err(|refusal| refusal.to_string());
            }
            (LessonAction::Start, _) | (_, Stage::Won | Stage::Lost) if action != LessonAction::Reset => {
                return game.check(Command::StartWave).map_err(|refusal| refusal.to_string());
            }
            (LessonAction::Pause, Stage::Paused) => "The game is already paused.",
            (LessonAction::Pause, Stage::Ready) => "Nothing is running yet. Start the wave first.",
            (LessonAction::Resume | LessonAction::Advance, Stage::Ready | Stage::Running) => {
                "The game is not paused."
            }
            _ => return Ok(()),
        };
        Err(reason.into())
    }

    pub fn act(&mut self, action: LessonAction, cx: &mut Context) {
        if let Err(reason) = self.check(action) {
            return cx.refuse(&reason);
        }
        match action {
            LessonAction::Build | LessonAction::Field => _ = self.run.command(BUILD),
            LessonAction::Start => _ = self.run.command(Command::StartWave),
            LessonAction::Pause => self.run.pause(),
            LessonAction::Resume => self.run.resume(),
            LessonAction::Advance => self.run.advance(STEPS_PER_SECOND),
            LessonAction::Resolve => {
                _ = self.run.command(Command::StartWave);
                self.run.advance(Tick::MAX);
            }
            LessonAction::Reset => {
                self.run.reset();
                self.scene.clear();
                self.observed = Trace::new(&self.level);
                cx.hush();
            }
        }
        self.take_news(cx, action != LessonAction::Resolve);
        if !self.run.game().phase().is_over() {
            cx.say(&format!("{} at {} s.", self.run.stage().name(), time(self.run.game().now())));
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        if let Gesture::Tap(device, at) = gesture
            && device != Device::Secondary
            && self.pad_rect().contains(at)
        {
            self.act(LessonAction::Field, cx);
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.run.frame(cx.now);
        self.take_news(cx, true);
    }

    pub fn is_animating(&self, cx: &Context) -> bool {
        self.run.is_moving() || self.scene.is_busy(cx.seconds())
    }

    fn take_news(&mut self, cx: &mut Context, animated: bool) {
        for (tick, event) in self.run.news().collect::<Vec<_>>() {
            let line = self.observed.note(&self.level, self.run.game(), tick, &event);
            if animated && tick + 1 >= self.run.game().now() {
                self.scene.witness(&self.level, self.run.game(), &event, cx.seconds());
            }
            let verdict = matches!(event, Event::End { .. });
            if animated || verdict {
                cx.audio.witness(&self.level, &event);
            }
            if verdict
                || animated && matches!(event, Event::Build { .. } | Event::Kill { .. } | Event::Leak { .. })
            {
                cx.say(&line);
            }
        }
    }
}
