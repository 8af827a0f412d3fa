//! Pictures and fonts as outlines, and the rasterizer that draws them at any pixel density.
//!
//! The build script compiles `assets/art` and `assets/fonts` into the bytes that this module reads.

mod bitmap;
mod font;
mod outline;
mod picture;

pub use bitmap::Bitmap;
pub use font::{Font, Weight};
pub use picture::{Motion, Part, Picture, Sprite};

include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
