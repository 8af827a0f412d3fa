//! The card that holds whatever there is to say just now: a prompt, the hint and the forecast.

use super::{Play, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::words::count;
use crate::art::{Picture, icons};
use crate::sim::{Command, SiteId, TowerKindId};
use crate::ui::{Color, GAP, Screen};

/// One line of the card.
pub(super) struct Message {
    pub icon: Picture,
    pub color: Color,
    pub text: String,
}

impl Play {
    /// On the board of a small screen, `floating` keeps it brief.
    pub(super) fn messages(&self, ui: &mut Screen<Action>, cx: &Context, floating: bool) {
        let mut messages = Vec::new();
        if let Some(prompt) = self.prompt(ui, cx, floating) {
            messages.push(prompt);
        }
        if let Some(hint) = &self.hint {
            messages.push(Message { icon: icons::BULB, color: ui.theme.accent, text: hint.text.clone() });
        }
        self.forecasts.tell(ui.theme, &mut messages);
        if !messages.is_empty() {
            ui.card("", if floating { GAP - 2.0 } else { GAP }, &mut |ui| {
                messages.iter().for_each(|message| ui.fact(message.icon, message.color, &message.text));
                ui.space(GAP - 2.0);
            });
        }
    }

    /// What a second tap would do, or else the coaching, or else the level's idea until play begins.
    fn prompt(&self, ui: &Screen<Action>, cx: &Context, floating: bool) -> Option<Message> {
        if let Some((site, kind)) = self.preview(cx).filter(|_| ui.is_touched()) {
            return Some(Message { icon: icons::BUILD, color: ui.theme.ink, text: self.offer(site, kind) });
        }
        let color = ui.theme.accent;
        if !self.coaching.text.is_empty() {
            return Some(Message { icon: icons::INFO, color, text: self.coaching.text.into() });
        }
        let fresh = self.run.history().present().commands == 0 && self.subject == Subject::Nothing;
        let in_the_way = floating && self.aim(cx).is_some();
        (fresh && !in_the_way && !self.level.description.is_empty()).then(|| Message {
            icon: icons::FLAG,
            color,
            text: self.level.description.clone(),
        })
    }

    fn offer(&self, site: SiteId, kind: TowerKindId) -> String {
        if let Err(refusal) = self.run.game().check(Command::Build(site, kind)) {
            return refusal.to_string();
        }
        let price = count(self.level.rules.base_tier(kind).cost, "coin");
        format!("Tap again to build {} for {price}.", self.level.base_look(kind).title)
    }
}
