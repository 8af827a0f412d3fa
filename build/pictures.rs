//! Compiles `assets/art/*/*.svg` into outlines, so that the game needs no SVG parser.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{Group, Node, Opacity, Paint, Transform};

use crate::outline::{Outline, Writer};

/// The ids of groups that move, in the order of `Motion` in `src/art/picture.rs`.
const MOTIONS: [&str; 9] = ["", "turn", "face", "float", "flicker", "sway", "step", "counterstep", "flap"];

pub fn compile(out: &Path) {
    let (mut writer, mut palette) = (Writer::default(), Vec::new());
    let (mut constants, mut folders, mut count) = (String::new(), Vec::new(), 0);
    for folder in crate::entries("assets/art").into_iter().filter(|path| path.is_dir()) {
        let (set, first) = (crate::stem(&folder), count);
        writeln!(
            constants,
            "/// The pictures in `assets/art/{set}`.\n#[expect(missing_docs)]\npub mod {set} {{"
        )
        .unwrap();
        for (name, path) in crate::files(&folder, "svg") {
            let svg = fs::read_to_string(&path).expect("a readable picture");
            writer.block(name.as_bytes());
            picture(&svg, &mut writer, &mut palette)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            let constant = name.to_uppercase().replace('-', "_");
            writeln!(constants, "pub const {constant}: super::Picture = super::Picture({count});").unwrap();
            count += 1;
        }
        constants.push_str("}\n");
        folders.push((set, first..count));
    }
    crate::write(out.join("folders.rs"), format!("&{folders:?}"));
    crate::write(out.join("pictures.bin"), writer.bytes);
    crate::write(out.join("palette.bin"), palette.concat());
    crate::write(out.join("pictures.rs"), constants);
}

/// Shapes that move together, or a run of shapes that keep still.
struct Part {
    motion: usize,
    pivot: Point,
    bounds: [f32; 4],
    shapes: Writer,
}

struct Compiler<'a> {
    /// From usvg's canvas to the outline's whole units, with the picture's origin at zero.
    to_dots: Transform,
    palette: &'a mut Vec<[u8; 4]>,
    parts: Vec<Part>,
    white: bool,
}

fn picture(svg: &str, writer: &mut Writer, palette: &mut Vec<[u8; 4]>) -> Result<(), String> {
    let document = usvg::roxmltree::Document::parse(svg).map_err(|error| error.to_string())?;
    let view = document.root_element().attribute("viewBox").unwrap_or_default();
    let view: Vec<f32> = view.split_whitespace().flat_map(str::parse).collect();
    let [left, top, width, _] = view[..] else { return Err("it needs a viewBox".into()) };
    let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())
        .map_err(|error| error.to_string())?;

    // Icons are drawn at several pixels to the unit, so they get a finer grid.
    let dots_per_unit = if width <= 32.0 { 8.0 } else { 4.0 };
    let zoom = width / tree.size().width() * dots_per_unit;
    let to_dots = Transform::from_row(zoom, 0.0, 0.0, zoom, left * dots_per_unit, top * dots_per_unit);
    let mut compiler = Compiler { to_dots, palette, parts: Vec::new(), white: true };
    compiler.group(tree.root(), 0, Point::zero())?;

    writer.number(dots_per_unit as i32);
    writer.number(compiler.white.into());
    writer.number(compiler.parts.len() as i32);
    for Part { motion, pivot, bounds: [left, top, right, bottom], shapes } in compiler.parts {
        writer.number(motion as i32);
        for number in
            [pivot.x.round(), pivot.y.round(), left.floor(), top.floor(), right.ceil(), bottom.ceil()]
        {
            writer.number(number as i32);
        }
        writer.block(&shapes.bytes);
    }
    Ok(())
}

impl Compiler<'_> {
    fn group(&mut self, group: &Group, mut motion: usize, mut pivot: Point) -> Result<(), String> {
        if group.should_isolate() {
            return Err("group opacity, clip paths, masks and filters are not supported".into());
        }
        if let Some(named @ 1..) = MOTIONS.iter().position(|&name| name == group.id()) {
            let transform = self.to_dots.pre_concat(group.abs_transform());
            (motion, pivot) = (named, Point::from_xy(transform.tx, transform.ty));
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, motion, pivot),
            Node::Path(path) => self.shape(path, motion, pivot),
            _ => Err("images and text are not supported".into()),
        })
    }

    fn shape(&mut self, path: &usvg::Path, motion: usize, pivot: Point) -> Result<(), String> {
        let transform = self.to_dots.pre_concat(path.abs_transform());
        let data = path.data().clone().transform(transform).ok_or("a shape has no size")?;
        let fill = path.fill().map_or(Ok(0), |fill| self.color(fill.paint(), fill.opacity()))?;
        let stroke = path.stroke().map_or(Ok(0), |stroke| self.color(stroke.paint(), stroke.opacity()))?;
        let zoom = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
        let width = path.stroke().map_or(0.0, |stroke| (stroke.width().get() * zoom).round());

        let mut outline = Outline::default();
        for segment in data.segments() {
            let xy = |point: Point| [point.x, point.y];
            match segment {
                PathSegment::MoveTo(to) => outline.push(b'M', &[xy(to)]),
                PathSegment::LineTo(to) => outline.push(b'L', &[xy(to)]),
                PathSegment::QuadTo(a, to) => outline.push(b'Q', &[a, to].map(xy)),
                PathSegment::CubicTo(a, b, to) => outline.push(b'C', &[a, b, to].map(xy)),
                PathSegment::Close => outline.push(b'Z', &[]),
            }
        }

        if self.parts.last().is_none_or(|part| part.motion != motion) {
            let bounds = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
            self.parts.push(Part { motion, pivot, bounds, shapes: Writer::default() });
        }
        let part = self.parts.last_mut().expect("just ensured");
        let (tight, margin) = (data.compute_tight_bounds().unwrap_or(data.bounds()), width / 2.0 + 0.5);
        let [left, top, right, bottom] = part.bounds;
        part.bounds = [
            left.min(tight.left() - margin),
            top.min(tight.top() - margin),
            right.max(tight.right() + margin),
            bottom.max(tight.bottom() + margin),
        ];
        [fill, stroke, width as i32].into_iter().for_each(|number| part.shapes.number(number));
        part.shapes.block(&outline.bytes());
        Ok(())
    }

    /// The color's place in the palette, from 1. Zero stands for no paint.
    fn color(&mut self, paint: &Paint, opacity: Opacity) -> Result<i32, String> {
        let Paint::Color(color) = paint else {
            return Err("gradients and patterns are not supported".into());
        };
        let rgba = [color.red, color.green, color.blue, opacity.to_u8()];
        self.white &= rgba[..3] == [255; 3];
        let known = self.palette.iter().position(|&other| other == rgba);
        let index = known.unwrap_or_else(|| {
            self.palette.push(rgba);
            self.palette.len() - 1
        });
        Ok(index as i32 + 1)
    }
}
