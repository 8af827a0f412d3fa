//! The controls that every tab is made of.

use super::{Editor, EditorAction};
use crate::app::action::Action;
use crate::app::scene::tint;
use crate::art::{Picture, icons};
use crate::content::Look;
use crate::editor::{Control, Edit, Family, PROPERTIES, Scope};
use crate::format::Value;
use crate::ui::{Color, GAP, Item, Rect, Role, Screen, Spread, TARGET};

/// Lays out the latest button in `rect`, as a picture over a caption if there is room for one.
pub fn picture_tile(
    ui: &mut Screen<Action>,
    rect: Rect,
    picture: Picture,
    tint: Option<Color>,
    caption: &str,
) {
    let (mut face, ink) = ui.tile(rect);
    let style = ui.small().bold().colored(ink);
    if !caption.is_empty() && style.width(caption) <= face.w - 2.0 && style.size < 18.0 {
        ui.canvas.label(face.cut_bottom(style.size + 5.0).at(0.5, 0.35), style, caption);
    }
    match tint {
        Some(tint) => ui.canvas.fit(picture, face.inset(4.0), tint),
        None => ui.canvas.icon(picture, face.at(0.5, 0.54), 22.0, ink),
    }
}

/// Adds a button that shows only `icon` to the row in the making.
pub fn icon_button<'a>(
    ui: &'a mut Screen<Action>,
    label: &str,
    icon: Picture,
    action: Action,
) -> &'a mut Item<Action> {
    ui.button(label, action).only(icon)
}

/// "Wave 3", for the thing at index 2.
pub fn numbered(noun: &str, index: usize) -> String {
    format!("{noun} {}", index + 1)
}

/// A small heading that sits close to what follows it.
pub fn caption(ui: &mut Screen<Action>, text: &str) {
    ui.note(text);
    ui.space(2.0 - GAP);
}

impl Editor {
    /// Adds a button that needs a playable level to the row in the making.
    pub(super) fn playable_button<'a>(
        &self,
        ui: &'a mut Screen<Action>,
        label: &str,
        icon: Picture,
        action: Action,
    ) -> &'a mut Item<Action> {
        ui.button(label, action).icon(icon).unless(self.problem.is_some(), "The level is not playable yet.")
    }

    /// A property as its field shows it.
    pub(super) fn text_of(&self, property: usize) -> String {
        let json = self.document.value(property);
        match (&self.typing, &json.value) {
            (Some((typed, text)), _) if *typed == property => text.clone(),
            (_, Value::Text(text)) => text.clone(),
            _ => json.to_string(),
        }
    }

    /// The controls of every property in `scope`.
    pub(super) fn properties(&self, ui: &mut Screen<Action>, scope: Scope) {
        for (index, property) in PROPERTIES.iter().enumerate() {
            let sizes_a_field =
                property.key.starts_with("board") && self.document.json().get("field").is_some();
            if property.scope != scope || sizes_a_field {
                continue;
            }
            let (label, text) = (property.label, self.text_of(index));
            match property.control {
                Control::Number { .. } => number(ui, label, &text, index),
                Control::Text => ui.field(label, &text, EditorAction::Type(index).into()),
                Control::Flag(_) => {
                    let on = text == "true";
                    ui.button(label, Edit::Set(index, usize::from(!on)).into()).switch(on);
                }
                Control::Choice(choices) => {
                    caption(ui, label);
                    for (choice, (value, name)) in choices.iter().enumerate() {
                        ui.button(name, Edit::Set(index, choice).into()).chosen(text == *value);
                    }
                }
            }
            ui.row(Spread::Fill);
            self.problem_at(ui, &self.document.path(index));
        }
    }

    /// The reader's objection, if it is to the value at `path`.
    pub(super) fn problem_at(&self, ui: &mut Screen<Action>, path: &str) {
        if let Some(problem) = self.problem.as_ref().filter(|problem| problem.is_at(path)) {
            ui.fact(icons::INFO, ui.theme.bad, &problem.error.cause);
            ui.space(GAP);
        }
    }

    /// How a kind looked when the level was last playable.
    pub(super) fn look(&self, family: Family, name: &str) -> Option<&Look> {
        let (level, rules) = (&self.level, &self.level.rules);
        Some(match family {
            Family::Towers => level.base_look(rules.tower_named(name)?),
            Family::Enemies => &level.enemy_look(rules.enemy_named(name)?).look,
        })
    }

    /// A tile for each kind of `family`. `button` gives each one's action, and whether it is chosen.
    pub(super) fn kind_tiles(
        &self,
        ui: &mut Screen<Action>,
        family: Family,
        button: &dyn Fn(usize, &str) -> (Action, bool),
    ) {
        let names = self.document.kinds(family);
        ui.tiles(names.len(), TARGET, TARGET + 4.0, &mut |ui, kind, rect| {
            let (name, (action, chosen)) = (names[kind], button(kind, names[kind]));
            let look = self.look(family, name);
            ui.button(look.map_or(name, |look| &look.title), action).key(name).caption("").chosen(chosen);
            picture_tile(ui, rect, look.map_or(icons::INFO, |look| look.picture), look.map(tint), "");
        });
    }
}

/// A label, then a field between buttons that step it. The label goes above if the line is short.
fn number(ui: &mut Screen<Action>, label: &str, text: &str, property: usize) {
    let (style, width) = (ui.body(), 2.0 * TARGET + 36.0 + 48.0 * ui.text_scale);
    let beside = ui.column.w - width >= 76.0 * ui.text_scale;
    if !beside {
        caption(ui, label);
    }
    let mut line = ui.take(TARGET.max(style.leading() + GAP));
    if beside {
        ui.text_in(Role::Text, line.cut_left(line.w - width), style, label);
    }
    icon_button(ui, &format!("Decrease {label}"), icons::MINUS, Edit::Set(property, 0).into());
    ui.place(line.cut_left(TARGET));
    let right = line.cut_right(TARGET);
    ui.field_in(line.inset_by(4.0, 0.0), label, text, EditorAction::Type(property).into());
    icon_button(ui, &format!("Increase {label}"), icons::PLUS, Edit::Set(property, 1).into());
    ui.place(right);
}
