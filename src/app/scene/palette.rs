//! The colors of the ground in each region.

use crate::art::Picture;
use crate::content::Region;
use crate::ui::Color;

/// A region's ground, and the scenery that goes with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// `None` for the bare ground of a lesson.
    pub region: Option<Region>,
    pub ground: Color,
    /// Every other plot, and patches of light.
    pub light: Color,
    /// The land beyond the board.
    pub wild: Color,
    pub road: Color,
    pub verge: Color,
    pub water: Color,
}

impl Palette {
    /// Quiet paper, with no scenery.
    pub const PLAIN: Palette =
        Palette::of_hex(None, [0xfffbf0, 0xf7f0de, 0xfffbf0, 0xe9dfc8, 0xc4b696, 0x9fcfd0]);

    const fn of_hex(region: Option<Region>, [ground, light, wild, road, verge, water]: [u32; 6]) -> Palette {
        Palette {
            region,
            ground: Color::hex(ground),
            light: Color::hex(light),
            wild: Color::hex(wild),
            road: Color::hex(road),
            verge: Color::hex(verge),
            water: Color::hex(water),
        }
    }

    /// The colors of `region`.
    pub fn of(region: Region) -> Palette {
        let colors = match region {
            Region::Meadow => [0x9cc65a, 0xa6ce64, 0x6fa34a, 0xecd09a, 0xb98f5a, 0x5cb8dc],
            Region::Marsh => [0x86a266, 0x8fab6e, 0x5b7a55, 0xc4a87e, 0x7f6549, 0x4f9a96],
            Region::Snow => [0xe2ebf2, 0xedf3f8, 0xb5c8dc, 0xbfb2ad, 0x8a8496, 0x7fbfe2],
        };
        Palette::of_hex(Some(region), colors)
    }

    /// The region's pictures whose names go on with `kind`, such as "tree".
    pub fn scenery(&self, kind: &str) -> Vec<Picture> {
        let prefix = format!("{}-{kind}", self.region.map_or("none", Region::name));
        Picture::all_in("terrain")
            .filter(|(name, _)| name.starts_with(&prefix))
            .map(|(_, picture)| picture)
            .collect()
    }
}
