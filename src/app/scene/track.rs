//! A route as it is drawn: the same progress, with the corners rounded.

use std::cell::Cell;

use super::view::{units, world};
use crate::sim::Route;
use crate::ui::Vec2;

pub(super) struct Track {
    legs: Box<[Leg]>,
    /// The leg of the latest place. Enemies come in order, so the next is nearly always on it too.
    recent: Cell<usize>,
    pub length: f32,
}

struct Leg {
    from: Vec2,
    heading: Vec2,
    start: f32,
    /// How far the curve at its start reaches along it, and along the leg before.
    rounding: f32,
}

impl Track {
    pub fn new(route: &Route, rounding: f32) -> Track {
        let corners: Vec<Vec2> = route.corners().map(world).collect();
        let (mut legs, mut start, mut previous) = (Vec::new(), 0.0, 0.0_f32);
        for pair in corners.windows(2) {
            let (run, from) = (pair[1] - pair[0], pair[0]);
            legs.push(Leg {
                from,
                heading: run.unit(),
                start,
                rounding: rounding.min(previous.min(run.length()) / 2.0),
            });
            previous = run.length();
            start += previous;
        }
        Track { legs: legs.into(), recent: Cell::new(0), length: units(route.length()) }
    }

    /// The position and the heading at `progress`.
    pub fn place(&self, progress: f32) -> (Vec2, Vec2) {
        let (reached, mut index) = (|leg: &Leg| leg.start - leg.rounding <= progress, self.recent.get());
        if !reached(&self.legs[index]) || index + 1 < self.legs.len() && reached(&self.legs[index + 1]) {
            index = self.legs.partition_point(reached).max(1) - 1;
            self.recent.set(index);
        }
        let (leg, along) = (&self.legs[index], progress - self.legs[index].start);
        if index == 0 || along >= leg.rounding {
            return (leg.from + leg.heading * along, leg.heading);
        }
        // A parabola that meets both legs at their own speed and direction.
        let (before, share) = (self.legs[index - 1].heading, (along / leg.rounding + 1.0) / 2.0);
        let offset = leg.heading * (share * share) - before * ((1.0 - share) * (1.0 - share));
        (leg.from + offset * leg.rounding, before.lerp(leg.heading, share))
    }

    /// Points close enough together to draw the stretch `from..=to` as straight lines.
    pub fn trace(&self, from: f32, to: f32, pieces_per_corner: u8) -> Vec<Vec2> {
        let first = self.legs.partition_point(|leg| leg.start + leg.rounding < from);
        let legs = self.legs[first..].iter().take_while(|leg| leg.start - leg.rounding < to);
        let share = |piece: u8| f32::from(piece) * 2.0 / f32::from(pieces_per_corner) - 1.0;
        let mut points = vec![self.place(from).0];
        for leg in legs {
            let stops = (0..=pieces_per_corner).map(|piece| leg.start + leg.rounding * share(piece));
            points.extend(stops.filter(|&stop| from < stop && stop < to).map(|stop| self.place(stop).0));
        }
        points.push(self.place(to).0);
        points
    }
}
