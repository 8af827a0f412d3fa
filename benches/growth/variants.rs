//! The sizes of crowd that are compared, and each way to aim, shoot and walk.

use onepad::sim::{Mode, Tick};

use crate::counting::{BYTES_HELD, MOST_BYTES_HELD};
use crate::loads::{Load, PLAIN, Variant, scenario};

/// No enemy dies within this many steps, and nearly all stay in range.
pub const STEPS: Tick = 200;
/// Each has ten times the enemies, towers and road of the one before.
pub const LOADS: [Load; 3] = [
    Load { enemies: 100, towers: 10 },
    Load { enemies: 1000, towers: 100 },
    Load { enemies: 10_000, towers: 1000 },
];

const BUNCHED: Variant = Variant { bunched: true, ..PLAIN };
pub const VARIANTS: [(&str, Variant); 18] = [
    ("first", PLAIN),
    ("last", Variant { mode: Mode::Last, ..PLAIN }),
    ("weakest", Variant { mode: Mode::Weakest, ..PLAIN }),
    ("strongest", Variant { mode: Mode::Strongest, ..PLAIN }),
    ("nearest", Variant { mode: Mode::Nearest, ..PLAIN }),
    ("homing", Variant { weapon: r#""projectile_speed": 8,"#, ..PLAIN }),
    ("splash", Variant { weapon: r#""splash": 0.5,"#, ..PLAIN }),
    ("chain", Variant { weapon: r#""chain": {"jumps": 3, "range": 1.5},"#, ..PLAIN }),
    ("pierce", Variant { weapon: r#""pierce": {"count": 4, "width": 0.4},"#, ..PLAIN }),
    ("auras", Variant { auras: true, ..PLAIN }),
    ("mixed speeds", Variant { mixed_speeds: true, ..PLAIN }),
    ("slow", Variant { weapon: r#""slow": {"percent": 30, "seconds": 1},"#, ..PLAIN }),
    ("healers", Variant { powers: r#""heal": {"hp": 1, "range": 0.5, "every": 0.1},"#, ..PLAIN }),
    ("stunners", Variant { powers: r#""stun": {"seconds": 0.1, "range": 1.2, "every": 0.2},"#, ..PLAIN }),
    ("bunched", BUNCHED),
    ("bunched, strongest", Variant { mode: Mode::Strongest, ..BUNCHED }),
    ("bunched, nearest", Variant { mode: Mode::Nearest, ..BUNCHED }),
    ("bunched, mixed speeds", Variant { mixed_speeds: true, ..BUNCHED }),
];

/// The most memory that a game of `load` holds while it takes its steps, with its rules.
pub fn most_bytes(load: Load, variant: Variant) -> isize {
    let before = BYTES_HELD.get();
    let mut game = scenario(load, 1, variant);
    MOST_BYTES_HELD.set(BYTES_HELD.get());
    (0..STEPS).for_each(|_| _ = game.step());
    MOST_BYTES_HELD.get() - before
}
