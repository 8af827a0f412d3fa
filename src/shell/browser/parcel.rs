//! Carries a canvas from the page to the painter's worker.
//!
//! Both run the same binary, and a shape holds no pointer, so shapes travel as the bytes that they are.

use std::rc::Rc;

use super::bridge::take_bytes;
use crate::ui::{Canvas, Color, Shape};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Joins these stretches of memory, and hands them to the painter.
    fn onepad_paint(stretches: &[Stretch; 4]);
}

/// A start, and a size in bytes.
type Stretch = [usize; 2];

/// Comes first, followed by the backdrop if it is new, then the shapes, then the letters.
#[derive(Clone, Copy)]
struct Label {
    background: Color,
    pixel_ratio: f32,
    /// Whether the backdrop, or the lack of one, is as it was.
    same_backdrop: bool,
    backdrop_length: usize,
    shapes_length: usize,
}

#[derive(Default)]
pub struct Sender {
    /// The one that the painter has.
    backdrop: Option<Rc<[Shape]>>,
}

fn stretch<T>(items: &[T]) -> Stretch {
    [items.as_ptr().expose_provenance(), size_of_val(items)]
}

impl Sender {
    pub fn send(&mut self, canvas: &Canvas) {
        let before = std::mem::replace(&mut self.backdrop, canvas.backdrop.clone());
        let same_backdrop = before.as_ref().map(Rc::as_ptr) == canvas.backdrop.as_ref().map(Rc::as_ptr);
        let backdrop = canvas.backdrop.as_deref().filter(|_| !same_backdrop).unwrap_or_default();
        let label = [Label {
            background: canvas.background,
            pixel_ratio: canvas.pixel_ratio,
            same_backdrop,
            backdrop_length: backdrop.len(),
            shapes_length: canvas.shapes.len(),
        }];
        let letters = canvas.letters.as_bytes();
        // SAFETY: the page only reads the stretches, and only during the call.
        unsafe {
            onepad_paint(&[stretch(&label), stretch(backdrop), stretch(&canvas.shapes), stretch(letters)])
        }
    }
}

/// Makes `canvas` the one that the worker has just been handed.
pub fn receive(canvas: &mut Canvas) {
    let parcel = take_bytes();
    let mut rest = &parcel[..];
    // SAFETY: the worker is handed only what `send` packed, and it is taken in the same order.
    unsafe {
        let label: Label = take(&mut rest);
        if !label.same_backdrop {
            let backdrop: Vec<Shape> = (0..label.backdrop_length).map(|_| take(&mut rest)).collect();
            canvas.backdrop = (!backdrop.is_empty()).then(|| backdrop.as_slice().into());
        }
        canvas.shapes.clear();
        canvas.shapes.extend((0..label.shapes_length).map(|_| take::<Shape>(&mut rest)));
        (canvas.background, canvas.pixel_ratio) = (label.background, label.pixel_ratio);
    }
    canvas.letters = str::from_utf8(rest).expect("the letters of a canvas").into();
}

/// # Safety
///
/// `bytes` must start with those of a `T`.
#[inline(always)]
unsafe fn take<T: Copy>(bytes: &mut &[u8]) -> T {
    let (own, rest) = bytes.split_at(size_of::<T>());
    *bytes = rest;
    // SAFETY: there are enough bytes, and the caller vouches for what they hold.
    unsafe { own.as_ptr().cast::<T>().read_unaligned() }
}
