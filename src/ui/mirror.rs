//! Works out what the web page must change to match the screen. `web/src/mirror.js` applies it.

use std::fmt::Write;

use nanoserde::SerJson;

use super::geometry::Rect;
use super::node::{Id, Node, Role};
use super::state::Ui;

/// What the page was last told.
#[derive(Debug, Default)]
pub struct Mirror {
    entries: Vec<Entry>,
    focus: Option<Id>,
}

#[derive(Debug, PartialEq)]
struct Entry {
    id: Id,
    rect: Rect,
    unavailable: bool,
    /// In the order that `mirror.js` unpacks them.
    numbers: [i64; 12],
    texts: [String; 3],
}

impl Mirror {
    /// Whether the page already has every control in its place, so that at most some words are behind.
    pub fn is_in_place<A: Copy + PartialEq>(&self, ui: &Ui<A>) -> bool {
        let nodes = &ui.screen().nodes;
        let placed = |(entry, node): (&Entry, &Node<A>)| {
            (entry.id, entry.rect, entry.unavailable) == (node.id, node.rect, node.unavailable)
        };
        self.focus == ui.focus()
            && self.entries.len() == nodes.len()
            && self.entries.iter().zip(nodes).all(placed)
    }

    /// The JSON `[removed ids, changed nodes, focus id or 0]`, or `None` if the page is up to date.
    pub fn changes<A: Copy + PartialEq>(&mut self, ui: &Ui<A>) -> Option<String> {
        let (nodes, front) = (&ui.screen().nodes, ui.screen().front());
        let mut old: Vec<Option<Entry>> = self.entries.drain(..).map(Some).collect();
        let (mut changed, mut next_old) = (String::new(), 0);
        // The latest child of each node, then that of the page itself.
        let mut latest_child = vec![Id::default(); nodes.len() + 1];
        for (index, node) in nodes.iter().enumerate() {
            let after = std::mem::replace(&mut latest_child[node.parent.unwrap_or(nodes.len())], node.id);
            let numbers = numbers(node, node.parent.map(|parent| &nodes[parent]), after, index < front);
            let texts = [&node.label, &node.description, &node.value];
            // Nodes keep their order, so the match is nearly always the next one.
            let mut places = (next_old..old.len()).chain(0..next_old);
            let place = places.find(|&place| old[place].as_ref().is_some_and(|entry| entry.id == node.id));
            next_old = place.map_or(next_old, |place| place + 1);
            let previous = place.and_then(|place| old[place].take());
            let same = previous.filter(|entry| entry.numbers == numbers && entry.texts.each_ref() == texts);
            let texts = same.map_or_else(
                || {
                    _ = write!(changed, ",[{}", node.id.0);
                    numbers.iter().for_each(|number| _ = write!(changed, ",{number}"));
                    texts.iter().for_each(|text| _ = write!(changed, ",{}", text.serialize_json()));
                    changed.push(']');
                    texts.map(String::clone)
                },
                |entry| entry.texts,
            );
            self.entries.push(Entry {
                id: node.id,
                rect: node.rect,
                unavailable: node.unavailable,
                numbers,
                texts,
            });
        }
        let removed: String = old.iter().flatten().map(|entry| format!(",{}", entry.id.0)).collect();
        let focus = ui.focus().filter(|_| self.focus != ui.focus());
        self.focus = ui.focus();
        let (removed, changed) = (removed.trim_start_matches(','), changed.trim_start_matches(','));
        let idle = removed.is_empty() && changed.is_empty() && focus.is_none();
        (!idle).then(|| format!("[[{removed}],[{changed}],{}]", focus.unwrap_or_default().0))
    }
}

fn numbers<A>(node: &Node<A>, parent: Option<&Node<A>>, after: Id, covered: bool) -> [i64; 12] {
    // An element is placed within its parent, and the browser does the scrolling itself.
    let scrolled = |parent: &Node<A>| if parent.role == Role::Scroll { parent.range[0] } else { 0.0 };
    let rect =
        parent.map_or(node.rect, |parent| node.rect.moved(-parent.rect.x, scrolled(parent) - parent.rect.y));
    let inert = covered && parent.is_none();
    let flags =
        [node.unavailable, node.chosen.is_some(), node.chosen == Some(true), node.is_focusable(), inert];
    let whole = |number: f32| number.round() as i64;
    [
        parent.map_or(0, |parent| parent.id.0).into(),
        after.0.into(),
        node.role as i64,
        whole(rect.x),
        whole(rect.y),
        whole(rect.w),
        whole(rect.h),
        flags.iter().rev().fold(0, |bits, &flag| bits << 1 | i64::from(flag)),
        node.shortcut.map_or(0, |key| key as i64),
        whole(node.range[0]),
        whole(node.range[1]),
        whole(node.foreign.unwrap_or(0.0)),
    ]
}
