//! The geometry of a path: where a progress lies, and which progresses lie within a circle.

use super::units::{Length, Point, RouteId, count_before, product, quotient, root, squared};

/// A line of straight runs that enemies follow from a gate to a keep.
#[derive(Clone, Debug)]
pub struct Route {
    runs: Vec<Run>,
    /// The run at each multiple of `1 << shift`, which leaves few to search for any progress.
    milestones: Box<[usize]>,
    shift: u32,
    /// Opposite corners of a box around every 4 runs, then every 16, and so on. With these, a circle rules
    /// out most of a long road at once.
    boxes: Vec<Vec<[Point; 2]>>,
    length: Length,
    airborne: bool,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    from: Point,
    to: Point,
    start: Length,
    length: Length,
    /// What a unit of progress adds to x and y, if it follows an axis as a board's roads do.
    heading: Option<[i8; 2]>,
}

/// An inclusive stretch of progress along one route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The route that it lies on.
    pub route: RouteId,
    /// Its lowest progress.
    pub from: Length,
    /// Its highest progress.
    pub to: Length,
}

/// An inclusive stretch of progress that narrows a search on any route.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub from: Length,
    pub to: Length,
}

impl Stretch {
    pub const ALL: Stretch = Stretch { from: 0, to: Length::MAX };
    pub const EMPTY: Stretch = Stretch { from: Length::MAX, to: 0 };
}

/// The part of one straight run that lies within a circle, in terms of progress.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub from: Length,
    /// Where the run's line passes closest to the center. It can lie outside `from..=to`.
    pub closest: Length,
    pub to: Length,
}

impl Route {
    /// The route through `corners`, or `None` if they lead nowhere.
    pub fn new(corners: &[Point], airborne: bool) -> Option<Route> {
        let mut runs = Vec::new();
        let mut total = 0;
        for pair in corners.windows(2).filter(|pair| pair[0] != pair[1]) {
            let length = pair[0].distance(pair[1]);
            let [x, y] = [pair[1].x - pair[0].x, pair[1].y - pair[0].y].map(|delta| delta.signum() as i8);
            let heading = (x == 0 || y == 0).then_some([x, y]);
            runs.push(Run { from: pair[0], to: pair[1], start: total, length, heading });
            total += length;
        }
        let sizes = (1..).map(|level| 1 << (2 * level)).take_while(|&size| size < runs.len());
        let boxes = sizes.map(|size| runs.chunks(size).map(box_around).collect()).collect();
        let shift = (total / (8 * runs.len() as Length + 1)).checked_ilog2().unwrap_or(0);
        let run_at = |stone: Length| count_before(&runs, |run| run.start <= stone << shift).max(1) - 1;
        let milestones = (0..(total >> shift) + 2).map(run_at).collect();
        (total > 0).then_some(Route { runs, milestones, shift, boxes, length: total, airborne })
    }

    /// The progress at which an enemy leaks.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Whether flyers take it.
    pub fn airborne(&self) -> bool {
        self.airborne
    }

    /// Its first point, every turn, and its last point.
    pub fn corners(&self) -> impl Iterator<Item = Point> + '_ {
        std::iter::once(self.runs[0].from).chain(self.runs.iter().map(|run| run.to))
    }

    /// The index of the last run that starts at or before `progress`, which must be on the route.
    #[inline(always)]
    fn run_at(&self, progress: Length) -> usize {
        let stone = (progress >> self.shift) as usize;
        let (first, last) = (self.milestones[stone], self.milestones[stone + 1]);
        if first == last {
            return first;
        }
        first + count_before(&self.runs.as_slice()[first + 1..last + 1], |run| run.start <= progress)
    }

    /// The position at `progress`, which stops at either end.
    pub fn position(&self, progress: Length) -> Point {
        let progress = progress.min(self.length).max(0);
        let run = &self.runs.as_slice()[self.run_at(progress)];
        let along = progress - run.start;
        match run.heading {
            Some([x, y]) => {
                Point { x: run.from.x + Length::from(x) * along, y: run.from.y + Length::from(y) * along }
            }
            None => run.from.toward(run.to, along, run.length),
        }
    }

    /// Its runs that touch `stretch` and may come within `radius` of `center`, in order of progress.
    fn runs_near(&self, center: Point, radius: Length, stretch: Stretch) -> impl Iterator<Item = &Run> {
        let mut next = self.run_at((stretch.from - 1).min(self.length).max(0));
        std::iter::from_fn(move || {
            loop {
                let run = self.runs.get(next).filter(|run| run.start <= stretch.to)?;
                // The largest box that starts with this run and misses the circle, if there is one.
                let mut level = (next.trailing_zeros() as usize / 2).min(self.boxes.len());
                while level > 0 && !is_clear(self.boxes[level - 1][next >> (2 * level)], center, radius) {
                    level -= 1;
                }
                next += 1 << (2 * level);
                if level == 0 && !is_clear([run.from, run.to], center, radius) {
                    return Some(run);
                }
            }
        })
    }

    /// Widens `stretch` to take in every run on `occupied` that comes within `radius` of `center` along
    /// both axes.
    pub(super) fn widen(&self, stretch: &mut Stretch, center: Point, radius: Length, occupied: Stretch) {
        for run in self.runs_near(center, radius, occupied) {
            *stretch =
                Stretch { from: stretch.from.min(run.start), to: stretch.to.max(run.start + run.length) };
        }
    }

    /// The parts of its runs within `radius` of `center`, in order of progress. Runs that lie
    /// wholly outside `stretch` are left out.
    pub(super) fn chords(
        &self,
        center: Point,
        radius: Length,
        stretch: Stretch,
    ) -> impl Iterator<Item = Chord> + '_ {
        self.runs_near(center, radius, stretch).filter_map(move |run| run.chord(center, radius))
    }

    /// Like `chords`, with those that meet at a corner joined, so that no progress appears twice.
    pub(super) fn spans(
        &self,
        id: RouteId,
        center: Point,
        radius: Length,
        stretch: Stretch,
    ) -> impl Iterator<Item = Span> + '_ {
        let mut chords = self.chords(center, radius, stretch).peekable();
        std::iter::from_fn(move || {
            let Chord { from, mut to, .. } = chords.next()?;
            while let Some(next) = chords.next_if(|next| next.from <= to) {
                to = next.to;
            }
            Some(Span { route: id, from, to })
        })
    }
}

fn box_around(runs: &[Run]) -> [Point; 2] {
    runs.iter().fold([runs[0].from; 2], |[low, high], &Run { to, .. }| {
        [Point { x: low.x.min(to.x), y: low.y.min(to.y) }, Point { x: high.x.max(to.x), y: high.y.max(to.y) }]
    })
}

/// Whether the box with these opposite corners plainly misses the circle.
fn is_clear([a, b]: [Point; 2], center: Point, radius: Length) -> bool {
    let clear = |a: Length, b: Length, c: Length| c + radius < a.min(b) || c - radius > a.max(b);
    clear(a.x, b.x, center.x) || clear(a.y, b.y, center.y)
}

impl Run {
    fn chord(&self, center: Point, radius: Length) -> Option<Chord> {
        let (cx, cy) = (center.x - self.from.x, center.y - self.from.y);
        let (along, aside) = match self.heading {
            Some([x, y]) => {
                (cx * Length::from(x) + cy * Length::from(y), cx * Length::from(y) - cy * Length::from(x))
            }
            None => {
                let (dx, dy) = (self.to.x - self.from.x, self.to.y - self.from.y);
                let (along, aside) = (product(cx, dx) + product(cy, dy), product(cx, dy) - product(cy, dx));
                (quotient(along, self.length), quotient(aside, self.length))
            }
        };
        let half = (aside.abs() <= radius).then(|| root(squared(radius) - squared(aside)))?;
        let (from, to) = ((along - half).max(0), (along + half).min(self.length));
        (from <= to).then_some(Chord {
            from: self.start + from,
            closest: self.start + along,
            to: self.start + to,
        })
    }
}
