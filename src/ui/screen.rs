//! The description of one frame, and the column that lays it out from top to bottom.

use std::ops::Range;

use super::canvas::Canvas;
use super::geometry::{Rect, Vec2};
use super::items::Item;
use super::node::{Id, Node, Role};
use super::state::Attention;
use super::text::{Align, TextStyle};
use super::theme::{Color, GAP, Theme};
use crate::art::{Picture, Weight};

/// The window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In CSS pixels.
    pub size: Vec2,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f32,
}

/// Declares part of a screen.
pub type Contents<'a, A> = &'a mut dyn FnMut(&mut Screen<A>);

/// Everything on the screen in one frame, in reading order.
#[derive(Clone, Debug)]
pub struct Screen<A> {
    /// Controls, texts and their containers.
    pub nodes: Vec<Node<A>>,
    /// What shows them.
    pub canvas: Canvas,
    /// The colors in use.
    pub theme: Theme,
    /// The player's text size, where 1 is normal.
    pub text_scale: f32,
    /// The whole window.
    pub window: Rect,
    /// Where the next thing goes: its left, top and width.
    pub column: Rect,
    pub(super) attention: Attention,
    pub(super) clip: Rect,
    /// The open containers, each with its count of children that have no key.
    open: Vec<(usize, u32)>,
    pub(super) pending: Vec<Item<A>>,
    /// The stretches of shapes that move between steps.
    pub(super) motions: Vec<Range<usize>>,
}

impl<A: Copy> Screen<A> {
    pub(super) fn new(attention: Attention) -> Screen<A> {
        Screen {
            nodes: Vec::new(),
            canvas: Canvas::default(),
            theme: Theme::STORYBOOK,
            text_scale: 1.0,
            window: Rect::default(),
            column: Rect::default(),
            attention,
            clip: Rect::default(),
            open: Vec::new(),
            pending: Vec::new(),
            motions: Vec::new(),
        }
    }

    /// Empties it, and keeps its memory.
    pub(super) fn restart(&mut self, viewport: Viewport) {
        self.nodes.clear();
        self.motions.clear();
        (self.canvas.background, self.canvas.backdrop) = (self.theme.paper, None);
        self.canvas.shapes.clear();
        self.canvas.letters.clear();
        self.canvas.pixel_ratio = viewport.pixel_ratio;
        self.window = Rect::new(0.0, 0.0, viewport.size.x, viewport.size.y);
        (self.column, self.clip) = (self.window, self.window);
    }

    /// Large sizes grow less with the player's setting, so that a heading still fits a phone.
    fn style(&self, size: f32, weight: Weight, color: Color) -> TextStyle {
        let size = size + size.min(16.0) * (self.text_scale - 1.0);
        TextStyle { size, weight, color, align: Align::Start }
    }

    /// The style of notes and captions.
    pub fn small(&self) -> TextStyle {
        self.style(13.0, Weight::Regular, self.theme.muted)
    }

    /// The style of running text.
    pub fn body(&self) -> TextStyle {
        self.style(15.0, Weight::Regular, self.theme.ink)
    }

    /// The style of headings.
    pub fn large(&self) -> TextStyle {
        self.style(18.0, Weight::Bold, self.theme.ink)
    }

    /// The style of titles.
    pub fn huge(&self) -> TextStyle {
        self.style(26.0, Weight::Bold, self.theme.ink)
    }

    /// Whether the latest thing that the player used was a finger.
    pub fn is_touched(&self) -> bool {
        self.attention.touched
    }

    /// Adds a node to the open container. One with an empty `key` is known by its place there.
    pub(super) fn add(&mut self, mut node: Node<A>, key: &str, rect: Rect) -> usize {
        let (parent, place) = match self.open.last_mut() {
            Some((parent, unkeyed)) => {
                *unkeyed += u32::from(key.is_empty());
                (Some(*parent), *unkeyed)
            }
            None => (None, 0),
        };
        let base = parent.map_or(Id::default(), |parent| self.nodes[parent].id).child(&[node.role as u8]);
        node.id = if key.is_empty() { base.child(&place.to_le_bytes()) } else { base.child(key.as_bytes()) };
        (node.parent, node.rect, node.clip) = (parent, rect, self.clip);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Declares a node that the caller draws, or that only assistive technology is told of.
    pub fn declare(&mut self, role: Role, key: &str, label: &str, rect: Rect) -> &mut Node<A> {
        let index = self.add(Node::new(role, label), key, rect);
        &mut self.nodes[index]
    }

    /// Declares a container over `rect`, with its column there.
    pub fn container(
        &mut self,
        role: Role,
        key: &str,
        label: &str,
        rect: Rect,
        contents: Contents<A>,
    ) -> usize {
        let index = self.add(Node::new(role, label), key, rect);
        self.open.push((index, 0));
        self.within(rect, contents);
        self.open.pop();
        index
    }

    /// Declares a container in the column, as tall as its contents.
    pub fn section(&mut self, role: Role, key: &str, label: &str, contents: Contents<A>) {
        let mut bottom = 0.0;
        let index = self.container(role, key, label, self.column, &mut |ui| {
            contents(ui);
            bottom = ui.column.y;
        });
        self.nodes[index].rect.h = (bottom - self.column.y - GAP).max(0.0);
        self.column.y = bottom;
    }

    /// Lays `contents` out from the top of `rect`, and returns the height that they take.
    pub fn within(&mut self, rect: Rect, contents: Contents<A>) -> f32 {
        let outer = std::mem::replace(&mut self.column, rect);
        contents(self);
        (std::mem::replace(&mut self.column, outer).y - rect.y - GAP).max(0.0)
    }

    /// The height that `contents` would take at `width`. It leaves nothing on the screen.
    pub fn measure(&mut self, width: f32, contents: Contents<A>) -> f32 {
        let (nodes, shapes, open) = (self.nodes.len(), self.canvas.shapes.len(), self.open.last().copied());
        let clip = std::mem::take(&mut self.clip);
        let height = self.within(Rect::new(0.0, 0.0, width, 0.0), contents);
        self.clip = clip;
        self.nodes.truncate(nodes);
        self.canvas.shapes.truncate(shapes);
        self.open.pop();
        self.open.extend(open);
        height
    }

    /// Takes the next `height` of the column, and the gap after it.
    pub fn take(&mut self, height: f32) -> Rect {
        let rect = Rect { h: height, ..self.column };
        self.column.y += height + GAP;
        rect
    }

    /// Adds to the gap before the next thing, or takes from it.
    pub fn space(&mut self, height: f32) {
        self.column.y += height;
    }

    /// Whether any of `rect` can be seen, and so is worth drawing.
    pub fn shows(&self, rect: Rect) -> bool {
        !rect.within(self.clip).is_empty()
    }

    /// Confines the shapes and nodes of `contents` to `rect`.
    pub fn clipped(&mut self, rect: Rect, contents: Contents<A>) {
        let outer = self.clip;
        self.clip = rect.within(outer);
        self.canvas.clip(self.clip);
        contents(self);
        self.clip = outer;
        self.canvas.clip(outer);
    }

    /// Draws `text` for the latest node, unless the browser has to draw it.
    pub(super) fn write(&mut self, rect: Rect, style: TextStyle, text: &str) {
        if self.attention.native && !text.is_ascii() && !style.weight.font().covers(text) {
            self.nodes.last_mut().expect("text belongs to a node").foreign = Some(style.size);
        } else if self.shows(rect) {
            self.canvas.paragraph(rect, style, text);
        }
    }

    /// Declares and draws a text in `rect`.
    pub fn text_in(&mut self, role: Role, rect: Rect, style: TextStyle, text: &str) {
        self.declare(role, "", text, rect);
        self.write(rect, style, text);
    }

    /// A text on one line, cut short with an ellipsis if it is too long. Its node has all of it.
    pub fn line_in(&mut self, role: Role, rect: Rect, style: TextStyle, text: &str) {
        self.declare(role, "", text, rect);
        if style.width(text) <= rect.w {
            return self.write(rect, style, text);
        }
        let room = rect.w - style.width("…") - 1.0;
        let kept = style.weight.font().spacing(text).take_while(|&(_, _, end)| end * style.size <= room);
        self.write(rect, style, &kept.map(|(letter, ..)| letter).chain(['…']).collect::<String>());
    }

    /// A text of any role, wrapped to the column. An empty one takes no room.
    pub fn text_as(&mut self, role: Role, style: TextStyle, text: &str) {
        if !text.is_empty() {
            let rect = self.take(style.height(text, self.column.w));
            self.text_in(role, rect, style, text);
        }
    }

    /// A paragraph.
    pub fn text(&mut self, text: &str) {
        self.text_as(Role::Text, self.body(), text);
    }

    /// A small, quiet paragraph.
    pub fn note(&mut self, text: &str) {
        self.text_as(Role::Text, self.small(), text);
    }

    /// The heading of a section.
    pub fn heading(&mut self, text: &str) {
        self.text_as(Role::Heading, self.large(), text);
    }

    /// A short line with an icon before it, set close to the next.
    pub fn fact(&mut self, icon: Picture, color: Color, text: &str) {
        let style = TextStyle { size: self.small().size + 1.0, color, ..self.body() };
        let indent = style.leading() + 4.0;
        let mut rect = self.take(style.height(text, self.column.w - indent));
        let center = Rect { h: style.leading(), ..rect.cut_left(indent) }.at(0.4, 0.5);
        self.canvas.icon(
            icon,
            center,
            style.size + 2.0,
            if color == self.theme.ink { self.theme.muted } else { color },
        );
        self.text_in(Role::Text, rect, style, text);
        self.space(2.0 - GAP);
    }

    /// Whether `nodes[index]` is `nodes[ancestor]` or lies inside it.
    pub(super) fn is_inside(&self, index: usize, ancestor: usize) -> bool {
        self.lineage(index).any(|index| index == ancestor)
    }

    /// `index`, then the containers that it is in, innermost first.
    pub(super) fn lineage(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent)
    }

    /// The index of the node with this id.
    pub fn find(&self, id: Id) -> Option<usize> {
        self.nodes.iter().position(|node| node.id == id)
    }

    /// The first node that takes input: the top dialog if there is one, since that covers the rest.
    pub fn front(&self) -> usize {
        self.nodes.iter().rposition(|node| node.role == Role::Dialog).unwrap_or(0)
    }
}
