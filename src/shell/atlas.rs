//! One texture for every glyph and sprite, each rasterized at the size that it is shown at.
//!
//! macroquad's own glyph atlas grows without bound, and each change of texture costs a draw call.

use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};

use super::quads::graphics;
use crate::art::Bitmap;
use crate::ui::{Vec2, vec2};

const SIDE: usize = 2048;
/// The table of slots has 2 to this power places, and is never more than half full.
const TABLE_BITS: u32 = 14;

/// Where a bitmap is.
#[derive(Clone, Copy, Default)]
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

pub struct Atlas {
    pub texture: TextureId,
    /// A key is looked up for every quad, and a `HashMap` built for size was most of that cost.
    /// Here it is at the place that it hashes to, or else at one of the next.
    table: Box<[Option<(u64, Slot)>]>,
    count: usize,
    shelves: Vec<Shelf>,
}

impl Atlas {
    pub fn new() -> Atlas {
        let params = TextureParams { width: SIDE as u32, height: SIDE as u32, ..TextureParams::default() };
        let texture = graphics().new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Atlas { texture, table: vec![None; 1 << TABLE_BITS].into(), count: 0, shelves: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.table.fill(None);
        self.count = 0;
        self.shelves.clear();
    }

    /// The slot under `key`, which `rasterize` fills if it is new.
    #[inline(always)]
    pub fn slot(&mut self, key: u64, rasterize: &dyn Fn() -> Bitmap) -> Result<Slot, Full> {
        let mut place = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE_BITS)) as usize;
        loop {
            match self.table[place] {
                Some((own, slot)) if own == key => return Ok(slot),
                Some(_) => place = (place + 1) % (1 << TABLE_BITS),
                None => self.add(place, key, rasterize)?,
            }
        }
    }

    #[cold]
    fn add(&mut self, place: usize, key: u64, rasterize: &dyn Fn() -> Bitmap) -> Result<(), Full> {
        if 2 * self.count == self.table.len() {
            return Err(Full);
        }
        let bitmap = rasterize();
        let Bitmap { width, height, .. } = bitmap;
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
        graphics().texture_update_part(self.texture, x, y, w, h, bitmap.pixels.as_flattened());

        // The quad stops at the middle of the clear border, so filtering never reads past it.
        let (half, size) = (vec2(0.5, 0.5), vec2(w as f32 - 1.0, h as f32 - 1.0));
        let from = vec2(x as f32, y as f32) + half;
        let offset = vec2(bitmap.left as f32, bitmap.top as f32) + half;
        let slot =
            Slot { offset, size, from: from * (1.0 / SIDE as f32), to: (from + size) * (1.0 / SIDE as f32) };
        self.table[place] = Some((key, slot));
        self.count += 1;
        Ok(())
    }
}
