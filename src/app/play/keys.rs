//! The keys that no button takes: shortcuts, and jumps about the board.

use super::{Play, PlayAction, Subject};
use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::scene::world;
use crate::sim::{Command, SiteId};
use crate::store::Shortcut;
use crate::ui::{Gesture, Key};

impl Play {
    pub fn key(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Escape if self.subject != Subject::Nothing || self.pinned.is_some() => {
                (self.subject, self.pinned) = (Subject::Nothing, None);
                cx.focus = Some(PlayAction::Board.into());
            }
            Key::Escape => cx.dialogs.push(Dialog::Menu),
            Key::Left | Key::Right | Key::Up | Key::Down => cx.focus = Some(PlayAction::Board.into()),
            Key::Undo if self.run.undo_point().is_some() => self.act(PlayAction::Undo, cx),
            Key::Char(' ') if self.run.is_moving() => self.act(PlayAction::Pause, cx),
            Key::Char(' ') => self.act(PlayAction::Resume, cx),
            Key::Char(sign @ ('+' | '=' | '-')) => {
                self.camera.step_zoom(self.view, self.site_center(self.cursor), sign != '-');
            }
            Key::Char(letter) if let Some(shortcut) = cx.settings().shortcut(letter) => {
                self.shortcut(shortcut, cx)
            }
            _ => {}
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut, cx: &mut Context) {
        let selected = if let Subject::Tower(site) = self.subject { site } else { self.cursor };
        match shortcut {
            Shortcut::Sell => self.command(Command::Sell(selected), cx),
            // A choice of final forms is made in the tower's panel.
            Shortcut::Upgrade if self.upgrades(selected).count() > 1 => self.gesture(Gesture::Enter, cx),
            Shortcut::Upgrade => self.command(Command::Upgrade(selected, None), cx),
            // On a small screen the open timeline covers these three buttons.
            Shortcut::Undo => self.key(Key::Undo, cx),
            Shortcut::Forecast => self.forecasts.toggle(),
            Shortcut::Hint if !self.is_over() && !self.run.is_watching() => self.ask_hint(),
            Shortcut::Rewind => {
                self.timeline_open = true;
                cx.focus = Some(PlayAction::Scrub.into());
            }
            Shortcut::NextTower => {
                let sites: Vec<SiteId> = self.run.game().towers().iter().map(|tower| tower.site).collect();
                self.jump_among(&sites, "No tower stands yet.", cx);
            }
            Shortcut::NextSite => self.jump_among(&self.good_sites(), "No site is free.", cx),
            Shortcut::NextEnemy => self.jump_to_enemy(cx),
            Shortcut::ReadStatus => cx.tell(&self.status_in_words()),
            Shortcut::ReadWave => cx.tell(&self.next_wave_in_words(true)),
            Shortcut::ReadLeaders => cx.tell(&self.leaders_in_words()),
            _ => {}
        }
    }

    fn jump_among(&mut self, sites: &[SiteId], none: &str, cx: &mut Context) {
        let after = sites.iter().position(|&site| site == self.cursor).map_or(0, |place| place + 1);
        match sites.get(after).or(sites.first()) {
            Some(&site) => self.move_cursor(site),
            None => cx.refuse(none),
        }
        cx.focus = Some(PlayAction::Board.into());
    }

    fn jump_to_enemy(&mut self, cx: &mut Context) {
        let leaders = self.leaders();
        let after = leaders
            .iter()
            .position(|enemy| self.subject == Subject::Enemy(enemy.id))
            .map_or(0, |place| place + 1);
        let Some(&enemy) = leaders.get(after).or(leaders.first()) else {
            return cx.refuse("No enemy is on the road.");
        };
        cx.say(&self.enemy_in_words(enemy));
        let (id, at) = (
            enemy.id,
            self.view.screen(world(enemy.spot(self.run.game().now()).position(&self.level.rules))),
        );
        self.subject = Subject::Enemy(id);
        self.camera.follow(self.view, at);
    }
}
