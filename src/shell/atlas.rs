//! One texture for every glyph and sprite, each rasterized at the size that it is shown at.
//!
//! macroquad's own glyph atlas grows without bound, and each change of texture costs a draw call.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use macroquad::miniquad::{TextureParams, TextureSource};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

use crate::art::Bitmap;
use crate::ui::{Vec2, vec2};

const SIDE: usize = 2048;

/// Where a bitmap is.
#[derive(Clone, Copy)]
pub struct Slot {
    /// Its top left corner, from the origin of what it shows, in its own pixels.
    pub offset: Vec2,
    pub size: Vec2,
    /// Its corners in the texture, from 0 to 1.
    pub from: Vec2,
    pub to: Vec2,
}

/// The atlas has no room left.
pub struct Full;

/// A row of bitmaps of about one height.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

/// Keys are looked up for every quad, and the default hasher would be most of that cost.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }
}

pub struct Atlas {
    pub texture: Texture2D,
    slots: HashMap<u64, Slot, BuildHasherDefault<KeyHasher>>,
    shelves: Vec<Shelf>,
}

impl Atlas {
    pub fn new() -> Atlas {
        let params = TextureParams { width: SIDE as u32, height: SIDE as u32, ..TextureParams::default() };
        // SAFETY: macroquad is called from one thread, and the borrow ends with this statement.
        let context = unsafe { get_internal_gl() }.quad_context;
        let texture =
            context.new_texture(macroquad::miniquad::TextureAccess::Static, TextureSource::Empty, params);
        Atlas {
            texture: Texture2D::from_miniquad_texture(texture),
            slots: HashMap::default(),
            shelves: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.shelves.clear();
    }

    /// The slot under `key`, which `rasterize` fills if it is new.
    #[inline]
    pub fn slot(&mut self, key: u64, rasterize: &dyn Fn() -> Bitmap) -> Result<Slot, Full> {
        match self.slots.get(&key) {
            Some(slot) => Ok(*slot),
            None => self.add(key, &rasterize()),
        }
    }

    #[cold]
    fn add(&mut self, key: u64, bitmap: &Bitmap) -> Result<Slot, Full> {
        let &Bitmap { width, height, .. } = bitmap;
        let suits = |shelf: &Shelf| {
            (height..=height * 3 / 2 + 8).contains(&shelf.height) && shelf.used + width <= SIDE
        };
        if !self.shelves.iter().any(suits) {
            let (top, height) =
                (self.shelves.last().map_or(0, |last| last.top + last.height), height.next_multiple_of(8));
            if top + height > SIDE || width > SIDE {
                return Err(Full);
            }
            self.shelves.push(Shelf { top, height, used: 0 });
        }
        let shelf = self.shelves.iter_mut().find(|shelf| suits(shelf)).ok_or(Full)?;
        let [x, y, w, h] = [shelf.used, shelf.top, width, height].map(|pixels| pixels as i32);
        shelf.used += width;
        // SAFETY: as in `new`.
        let context = unsafe { get_internal_gl() }.quad_context;
        context.texture_update_part(self.texture.raw_miniquad_id(), x, y, w, h, bitmap.pixels.as_flattened());

        // The quad stops at the middle of the clear border, so filtering never reads past it.
        let (half, size) = (vec2(0.5, 0.5), vec2(w as f32 - 1.0, h as f32 - 1.0));
        let from = vec2(x as f32, y as f32) + half;
        let offset = vec2(bitmap.left as f32, bitmap.top as f32) + half;
        let slot =
            Slot { offset, size, from: from * (1.0 / SIDE as f32), to: (from + size) * (1.0 / SIDE as f32) };
        self.slots.insert(key, slot);
        Ok(slot)
    }
}
