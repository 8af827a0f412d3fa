//! The play screen: a run, what the player has in hand and in view, and what their controls do.

mod board;
mod coaching;
mod cursor;
mod deck;
mod details;
mod fanfare;
mod forecast;
mod hint;
mod keys;
mod layout;
mod menu;
mod messages;
mod narration;
mod report;
mod saving;
mod status;
mod timeline;
mod waves;
mod wording;

use std::cell::OnceCell;

use self::coaching::Coaching;
use self::fanfare::Fanfare;
use self::forecast::Forecasts;
use self::hint::Hint;
use self::layout::Panels;
use self::narration::Narrator;
use self::saving::Saving;
use super::action::Action;
use super::context::Context;
use super::dialogs::Dialog;
use super::scene::{Camera, Palette, Scene, View};
use super::words::count;
use crate::content::{BuiltIn, Level, Replay};
use crate::format::SizeLimit;
use crate::run::{Moment, Rerun, Run, Speed, Stage};
use crate::sim::{Command, EnemyId, Event, Game, SiteId, TowerKindId};
use crate::ui::Vec2;

pub use self::report::stars;

/// What the play screen's controls do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Command(Command),
    Choose(TowerKindId),
    Show(Subject),
    Board,
    Pause,
    Resume,
    SetSpeed(Speed),
    Undo,
    Forecast,
    Hint,
    /// Shows or hides the timeline, on a screen too small to keep it.
    Timeline,
    Scrub,
    Seek(Moment),
    Watch,
    TakeOver,
    Restart,
    Export,
    Share,
    Fit,
}

/// What the details panel is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    Tower(SiteId),
    Enemy(EnemyId),
    Waves,
}

pub struct Play {
    pub level: Level,
    /// The id under which its result is recorded.
    pub id: Option<String>,
    pub run: Run,
    /// Whether the editor is trying its level, in which case nothing is stored.
    pub testing: bool,
    /// Whether the player has used rewind, forecast or a hint.
    assisted: bool,
    scene: Scene,
    camera: Camera,
    view: View,
    /// The kind that a click builds.
    hand: Option<TowerKindId>,
    /// The keyboard's place on the board.
    cursor: SiteId,
    /// The site that a tap or a hint is previewing.
    pinned: Option<SiteId>,
    subject: Subject,
    timeline_open: bool,
    described: Option<Panels>,
    /// Where coins fly to.
    counter: Vec2,
    forecasts: Forecasts,
    hint: Option<Hint>,
    coaching: Coaching,
    fanfare: Fanfare,
    narrator: Narrator,
    /// As they lie on a wide screen, and on a tall one.
    roads_in_words: [OnceCell<String>; 2],
    saving: Saving,
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Action {
        Action::Play(action)
    }
}

impl Play {
    /// A new run, in Ready.
    pub fn new(level: Level, id: Option<String>) -> Play {
        let run = Run::new(Game::new(level.rules.clone()));
        Play::of_run(level, id, run)
    }

    /// `level` from where `run` stands.
    pub fn of_run(level: Level, id: Option<String>, run: Run) -> Play {
        let hand = level.rules.offers().next();
        let mut play = Play {
            scene: Scene::new(&level, Palette::of(level.region)),
            camera: Camera::FIT,
            view: View::default(),
            hand,
            cursor: SiteId(0),
            pinned: None,
            subject: Subject::Nothing,
            timeline_open: false,
            described: None,
            counter: Vec2::default(),
            testing: false,
            assisted: false,
            forecasts: Forecasts::default(),
            hint: None,
            coaching: Coaching::default(),
            fanfare: Fanfare::default(),
            narrator: Narrator::default(),
            roads_in_words: Default::default(),
            saving: Saving::of(&run),
            level,
            id,
            run,
        };
        play.cursor = play.good_sites().first().copied().unwrap_or_default();
        play
    }

    /// A stored run, at the end of its `rerun`. If it no longer comes out as recorded, goes back to
    /// its last start of a wave, and tells the player why.
    pub fn restore(replay: Replay, rerun: Rerun, key: Option<String>, cx: &mut Context) -> Play {
        let (mut run, faithful) = rerun.finish();
        if !faithful {
            let start = run.history().wave_starts().last();
            run.seek(start.unwrap_or_default());
            run.take_over();
            let text = format!(
                "It was recorded under rules that have since changed, or its file was edited, so it no \
                 longer comes out the same. It is back at the start of wave {}, with your purchases up to \
                 there.",
                run.game().waves_started() + 1
            );
            cx.alert("This game has changed", &text);
        }
        let mut play = Play::of_run(replay.level, replay.id, run);
        play.assisted = replay.assisted;
        play.saving.take_over_from(key.filter(|_| faithful), play.assisted);
        play
    }

    /// Its place in the campaign, if it has one.
    fn built_in(&self) -> Option<BuiltIn> {
        BuiltIn::find(self.id.as_deref()?)
    }

    pub fn act(&mut self, action: PlayAction, cx: &mut Context) {
        match action {
            PlayAction::Command(command) => self.command(command, cx),
            PlayAction::Choose(kind) => {
                (self.hand, self.subject) = (Some(kind), Subject::Nothing);
                self.introduce_hand(cx);
            }
            PlayAction::Show(subject) => {
                self.subject = if self.subject == subject { Subject::Nothing } else { subject }
            }
            PlayAction::Pause => self.pause(cx),
            PlayAction::Resume => self.run.resume(),
            PlayAction::SetSpeed(speed) => {
                self.run.speed = speed;
                cx.say(&format!("Speed {}", speed.label()));
            }
            PlayAction::Undo => {
                self.run.undo();
                cx.audio.play("rewind");
                self.after_jump(cx);
                cx.say(&format!("Undone. {}.", count(self.run.game().coins(), "coin")));
            }
            PlayAction::Forecast => self.forecasts.toggle(),
            PlayAction::Hint => self.ask_hint(),
            PlayAction::Timeline => {
                self.timeline_open ^= true;
                cx.focus =
                    Some(if self.timeline_open { PlayAction::Scrub } else { PlayAction::Timeline }.into());
            }
            PlayAction::Seek(moment) => {
                self.seek(moment, cx);
                cx.audio.play("rewind");
                cx.say(&self.status_in_words());
            }
            PlayAction::Watch => {
                self.run.watch();
                self.after_jump(cx);
            }
            PlayAction::TakeOver => {
                self.assisted = true;
                self.run.take_over();
                self.run.pause();
            }
            PlayAction::Restart => {
                self.saving.discard(cx);
                *self = Play { testing: self.testing, ..Play::new(self.level.clone(), self.id.take()) };
                self.after_jump(cx);
            }
            PlayAction::Export => self.export(cx),
            PlayAction::Share => cx.share(&self.recording().to_json(), SizeLimit::REPLAY),
            PlayAction::Fit => self.camera = Camera::FIT,
            PlayAction::Board | PlayAction::Scrub => {}
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if self.run.is_watching() {
            return cx.refuse(deck::WATCHING);
        }
        // A still screen takes no frames, and the time to undo a sale counts from the latest one.
        if !self.run.is_moving() {
            self.run.frame(cx.now);
        }
        match self.run.command(command) {
            Ok(()) => self.pinned = None,
            Err(refusal) => return cx.refuse(&refusal.to_string()),
        }
        if let Command::Sell(_) = command {
            self.subject = Subject::Nothing;
            cx.focus = Some(PlayAction::Board.into());
        }
        self.take_news(cx);
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.run.pause();
        self.take_news(cx);
    }

    /// Moves along the timeline.
    pub fn scrub(&mut self, tick: u32, cx: &mut Context) {
        self.seek(self.run.history().moment_at(tick), cx);
    }

    fn seek(&mut self, moment: Moment, cx: &mut Context) {
        self.assisted |= !self.run.is_watching() && moment < self.run.history().present();
        self.run.seek(moment);
        self.after_jump(cx);
    }

    fn after_jump(&mut self, cx: &mut Context) {
        self.scene.clear();
        (self.fanfare, self.narrator.pending) = Default::default();
        cx.dialogs.clear();
        cx.hush();
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.run.auto_start = cx.settings().auto_start;
        self.run.pause_on_leak = cx.settings().pause_on_leak;
        if !cx.dialogs.is_empty() {
            self.run.pause();
        }
        self.run.frame(cx.now);
        self.take_news(cx);
        self.foresee(cx);
        self.work_on_hint(cx);
        self.coach(cx);
        self.narrate(cx);
        self.autosave(cx, false);
        if self.fanfare.report_is_due(cx.seconds()) && cx.dialogs.is_empty() {
            cx.dialogs.push(Dialog::Report);
        }
    }

    /// Whether a stopped game is working out a forecast or a hint.
    pub fn is_working(&self) -> bool {
        !self.run.is_moving()
            && (self.forecasts.is_working() || self.hint.as_ref().is_some_and(Hint::is_working))
    }

    pub fn is_animating(&self, cx: &Context) -> bool {
        let now = cx.seconds();
        self.run.is_moving()
            || self.scene.is_busy(now)
            || self.fanfare.is_busy(now)
            || self.narrator.is_waiting()
            || self.is_unsaved()
    }

    fn take_news(&mut self, cx: &mut Context) {
        let (now, live) = (cx.seconds(), !self.run.is_watching());
        let (game, news) = self.run.news_with_game();
        let mut scored = false;
        for (_, event) in news {
            self.scene.witness(&self.level, game, &event, now);
            self.fanfare.witness(&self.level, &event, now);
            self.narrator.witness(&self.level, game, &event, live, cx);
            cx.audio.witness(&self.level, &event);
            scored |= matches!(event, Event::End { .. } | Event::Cleared { .. });
        }
        if scored && live {
            self.record_result(cx);
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.run.stage(), Stage::Won | Stage::Lost)
    }
}
