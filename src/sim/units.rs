//! The quantities and identifiers that the rules count in.

use std::fmt;

/// Millionths of a cell or logical pixel. Files give speeds and times in thousandths, so this is
/// the coarsest unit in which speed × time is exact.
pub type Length = i64;
/// Money.
pub type Coins = u64;
/// Milliseconds.
pub type Millis = u32;
/// A count of steps, or a moment counted in steps since the first wave started.
pub type Tick = u32;

/// One cell, or one logical pixel of a field.
pub const UNIT: Length = 1_000_000;
/// The time that one step covers.
pub const STEP_MILLIS: Millis = 100;
/// Steps in a second.
pub const STEPS_PER_SECOND: Tick = 1000 / STEP_MILLIS;
/// The highest fire rate, in thousandths of a shot per second: one shot per step.
pub const MAX_FIRE_RATE: u32 = 1000 * STEPS_PER_SECOND;
/// The deepest slow. It leaves every enemy moving, so every wave ends.
pub const MAX_SLOW_PERCENT: u32 = 80;
/// The most enemies that one piercing or chaining shot can strike.
pub const MAX_STRUCK: usize = 16;
/// The most enemies that one use of a power reaches. Without it, a crowd of healers is quadratic.
pub const MAX_AIDED: usize = 64;

/// `value` × `percent` / 100, rounded down.
pub fn percent_of(value: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(value) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}

/// `numerator` / `denominator`, rounded toward zero. 128-bit division is slow and seldom needed.
#[inline(always)]
pub(super) fn quotient(numerator: i128, denominator: Length) -> Length {
    match Length::try_from(numerator) {
        Ok(small) => small / denominator,
        Err(_) => (numerator / i128::from(denominator)) as Length,
    }
}

/// The product of two lengths, which can outgrow 64 bits on a large field. Wider ones are slow in wasm.
#[inline(always)]
pub(super) fn product(a: Length, b: Length) -> i128 {
    if a as i32 as Length == a && b as i32 as Length == b { (a * b).into() } else { wide_product(a, b) }
}

/// Kept apart, or the compiler would see that it does for both cases.
#[inline(never)]
fn wide_product(a: Length, b: Length) -> i128 {
    i128::from(a) * i128::from(b)
}

#[inline(always)]
pub(super) fn squared(length: Length) -> i128 {
    product(length, length)
}

/// The number of `items` that are `before`, which must all come first. The library's search makes a
/// call for each comparison when it is built for size.
#[inline(always)]
pub(super) fn count_before<T>(items: &[T], before: impl Fn(&T) -> bool) -> usize {
    let (mut start, mut left) = (0, items.len());
    while left > 1 {
        let half = left / 2;
        start = std::hint::select_unpredictable(before(&items[start + half]), start + half, start);
        left -= half;
    }
    start + usize::from(left > 0 && before(&items[start]))
}

/// The same, and in constant time if the answer is close to `guess`.
#[inline(always)]
pub(super) fn count_near<T>(items: &[T], guess: usize, before: impl Fn(&T) -> bool) -> usize {
    let (guess, mut reach) = (guess.min(items.len()), 1);
    loop {
        let (start, end) = (guess.saturating_sub(reach), items.len().min(guess + reach));
        if (start == 0 || before(&items[start - 1])) && (end == items.len() || !before(&items[end])) {
            return start + count_before(&items[start..end], before);
        }
        reach *= 16;
    }
}

/// The square roots of 0, 1, … 64 times 2⁴⁶.
const ROOTS: [u32; 65] = {
    let (mut roots, mut index) = ([0; 65], 0);
    while index < roots.len() {
        roots[index] = ((index as u64) << 46).isqrt() as u32;
        index += 1;
    }
    roots
};

/// The square root of a number that is not negative, rounded down.
///
/// Every shot in flight needs one each step, and the library's takes three divisions. For the lengths
/// of a board, a guess from a table leaves only one.
#[inline(always)]
pub(super) fn root(square: i128) -> Length {
    if !(1..1 << 52).contains(&square) {
        return square.isqrt() as Length;
    }
    let doublings = ((square as u64).leading_zeros() - 12) / 2;
    let scaled = (square as u64) << (2 * doublings);
    let (index, rest) = ((scaled >> 46) as usize, scaled >> 30 & 0xffff);
    let guess = u64::from(ROOTS[index]) + ((u64::from(ROOTS[index + 1] - ROOTS[index]) * rest) >> 16);
    // Heron's step never lands below the root, and from this close, at most one above it.
    let root = ((guess + scaled / guess) / 2) >> doublings;
    (root - u64::from(root * root > square as u64)) as Length
}

/// A position, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// From the left edge.
    pub x: Length,
    /// From the top edge.
    pub y: Length,
}

impl Point {
    /// The exact squared distance to `other`.
    #[inline(always)]
    pub fn distance_squared(self, other: Point) -> i128 {
        squared(self.x - other.x) + squared(self.y - other.y)
    }

    /// The distance to `other`, rounded down.
    #[inline(never)]
    pub fn distance(self, other: Point) -> Length {
        root(self.distance_squared(other))
    }

    /// Whether [`Point::distance`] is at most `length`. It tells without taking a root.
    #[inline(always)]
    pub fn is_within(self, length: Length, other: Point) -> bool {
        self.distance_squared(other) < squared(length + 1)
    }

    /// Where going `length` toward `goal` ends, unless that reaches it.
    #[inline(always)]
    pub(super) fn short_of(self, goal: Point, length: Length) -> Option<Point> {
        let square = self.distance_squared(goal);
        if square < squared(length + 1) { None } else { Some(self.toward(goal, length, root(square))) }
    }

    /// The point `part` / `whole` of the way to `other`. `part` may exceed `whole`.
    pub(super) fn toward(self, other: Point, part: Length, whole: Length) -> Point {
        let (x, y) = (product(other.x - self.x, part), product(other.y - self.y, part));
        Point { x: self.x + quotient(x, whole), y: self.y + quotient(y, whole) }
    }
}

macro_rules! indexes {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub $number);

        impl $name {
            /// The position in the list that this refers to.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

indexes! {
    /// An entry of [`Rules::sites`](super::Rules::sites).
    SiteId(u32);
    /// An entry of [`Rules::routes`](super::Rules::routes).
    RouteId(u16);
    /// An entry of [`Rules::enemies`](super::Rules::enemies).
    EnemyKindId(u16);
    /// An entry of [`Rules::towers`](super::Rules::towers).
    TowerKindId(u16);
    /// An entry of [`Rules::tiers`](super::Rules::tiers).
    TierId(u16);
    /// An entry of [`Rules::forms`](super::Rules::forms).
    FormId(u16);
}

/// E1, E2, … in the order that enemies were scheduled or born.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId(pub u32);

/// T1, T2, … in build order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TowerId(pub u32);

impl fmt::Display for EnemyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "E{}", self.0)
    }
}

impl fmt::Display for TowerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "T{}", self.0)
    }
}
