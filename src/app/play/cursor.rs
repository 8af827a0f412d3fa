//! Pointing at the board, by mouse, finger or keys, and what that builds, sells or selects.

use super::{Play, PlayAction, Subject};
use crate::app::context::Context;
use crate::app::scene::Shot;
use crate::run::sort_key::{pack, unpack};
use crate::sim::{Command, EnemyId, Length, Reach, SiteId, TowerKindId};
use crate::ui::{Device, Gesture, TARGET, Vec2};

const GOOD_SITES: usize = 8;

impl Play {
    pub(super) fn shot(&self, cx: &Context) -> Shot<'_> {
        Shot::of(&self.level, &self.run, self.view, cx)
    }

    pub(super) fn site_center(&self, site: SiteId) -> Vec2 {
        self.level
            .rules
            .sites
            .get(site.index())
            .map_or(self.view.bounds.center(), |site| self.view.point(site.position))
    }

    fn sites(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.level.rules.sites.len() as u32).map(SiteId)
    }

    /// The site with the least `cost`, among those that have one.
    fn best_site(&self, cost: &dyn Fn(Vec2) -> Option<f32>) -> Option<SiteId> {
        let scored = self.sites().filter_map(|site| Some((cost(self.site_center(site))?.to_bits(), site)));
        scored.min().map(|(_, site)| site)
    }

    fn site_at(&self, point: Vec2) -> Option<SiteId> {
        let Some(board) = self.level.ground.board() else {
            let reach = (self.view.cell * 0.7).max(TARGET / 2.0);
            return self
                .best_site(&|center| Some((center - point).length()).filter(|&distance| distance <= reach));
        };
        let position =
            Some(self.view.position(point)).filter(|position| position.x >= 0.0 && position.y >= 0.0)?;
        board.site([position.y as u32, position.x as u32])
    }

    /// The site that the player is considering.
    pub(super) fn aim(&self, cx: &Context) -> Option<SiteId> {
        match (cx.pointed == Some(PlayAction::Board.into()), cx.mouse) {
            (true, Some(mouse)) => self.site_at(mouse).or(self.pinned),
            (true, None) => self.sites().nth(self.cursor.index()),
            (false, _) => self.pinned,
        }
    }

    /// The length of road that a new tower of `kind` would cover from `site`.
    pub(super) fn cover(&self, site: SiteId, kind: TowerKindId) -> Length {
        let (rules, tier) = (&self.level.rules, self.level.base(kind));
        let range = self.run.game().boost_at(site, tier).range_of(rules, tier);
        let spans = rules.coverage(rules.sites[site.index()].position, range, Reach::Ground);
        spans.map(|span| span.to - span.from).sum()
    }

    /// The free sites where the kind in hand covers the most road, best first.
    pub(super) fn good_sites(&self) -> Vec<SiteId> {
        let Some(kind) = self.hand.or(self.level.rules.offers().next()) else { return Vec::new() };
        let free = self.sites().filter(|&site| self.run.game().check_site(site).is_ok());
        let shortfall = |site| u32::MAX - u32::try_from(self.cover(site, kind) / 10_000).unwrap_or(u32::MAX);
        let mut ranked: Vec<u64> = free.map(|site| pack(shortfall(site), site.index())).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(GOOD_SITES).map(|packed| SiteId(unpack(packed).1 as u32)).collect()
    }

    fn enemy_at(&self, point: Vec2, cx: &Context) -> Option<EnemyId> {
        let placed = self.run.game().enemies().filter_map(|enemy| self.scene.locate(enemy, self.shot(cx)));
        let distances = placed.map(|sighting| ((sighting.at - point).length(), sighting.enemy.id));
        let near = distances.filter(|&(distance, _)| distance <= self.view.cell * 0.65);
        near.map(|(distance, enemy)| (distance.to_bits(), enemy)).min().map(|(_, enemy)| enemy)
    }

    pub fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Tap(Device::Secondary, at) => {
                match self.site_at(at).filter(|&site| self.has_tower(site)) {
                    Some(site) => self.command(Command::Sell(site), cx),
                    None => (self.hand, self.subject) = (None, Subject::Nothing),
                }
            }
            Gesture::Tap(device, at) => self.tap(self.site_at(at), at, device != Device::Mouse, cx),
            Gesture::Drag(_, ends, _) => self.camera.shift(self.view, ends, 1.0),
            Gesture::Zoom(ends, factor) => self.camera.shift(self.view, ends, factor),
            Gesture::Arrow(way) => self.step_cursor(way),
            Gesture::Enter if self.has_tower(self.cursor) => {
                self.subject = Subject::Tower(self.cursor);
                cx.focus = self
                    .tower_commands(self.cursor)
                    .first()
                    .map(|&command| PlayAction::Command(command).into());
            }
            Gesture::Enter => match self.hand {
                Some(kind) => self.command(Command::Build(self.cursor, kind), cx),
                None => cx.refuse("Choose a tower first, with a number key."),
            },
        }
    }

    fn has_tower(&self, site: SiteId) -> bool {
        self.run.game().tower_at(site).is_some()
    }

    /// A finger cannot hover, so its first tap on a site previews and its second builds.
    fn tap(&mut self, site: Option<SiteId>, at: Vec2, touch: bool, cx: &mut Context) {
        let confirmed = !touch || self.pinned == site;
        let free = site.is_some_and(|site| self.run.game().check_site(site).is_ok());
        (self.subject, self.pinned, self.cursor) = (Subject::Nothing, None, site.unwrap_or(self.cursor));
        match (site, self.hand, self.enemy_at(at, cx)) {
            (Some(site), ..) if self.has_tower(site) => {
                (self.subject, self.hand) = (Subject::Tower(site), self.hand.filter(|_| touch))
            }
            (Some(_), Some(_), _) if free && !confirmed => self.pinned = site,
            (_, hand, Some(enemy)) if !free || hand.is_none() => self.subject = Subject::Enemy(enemy),
            (Some(site), Some(kind), _) => self.command(Command::Build(site, kind), cx),
            _ => {}
        }
    }

    /// Moves to the nearest site in a direction on the screen, which on a board is the next cell.
    fn step_cursor(&mut self, way: Vec2) {
        let from = self.site_center(self.cursor);
        let ahead = |center: Vec2| (center - from).dot(way);
        let cost = |center: Vec2| {
            (ahead(center) > 0.01).then(|| ahead(center) + 2.0 * (center - from).dot(way.across()).abs())
        };
        self.move_cursor(self.best_site(&cost).unwrap_or(self.cursor));
    }

    pub(super) fn move_cursor(&mut self, site: SiteId) {
        (self.cursor, self.pinned) = (site, None);
        self.subject = if self.has_tower(site) { Subject::Tower(site) } else { Subject::Nothing };
        self.camera.follow(self.view, self.site_center(site));
    }
}
