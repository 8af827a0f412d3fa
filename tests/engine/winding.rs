//! Generated roads.

use std::collections::BTreeSet;

use onepad::content::{Random, winding_path};
use onepad::sim::{Obstacle, RouteId, UNIT};

use crate::support::*;

#[test]
fn a_road_crosses_a_board_of_any_size_without_touching_itself() {
    for (rows, cols) in [(3, 5), (4, 6), (3, 40), (31, 5), (9, 14), (10, 13), (40, 40)] {
        for seed in 0..10 {
            let path = winding_path(rows, cols, &mut Random::new(seed));
            assert_eq!((path[0][1], path[path.len() - 1][1]), (0, cols - 1));
            let level = read(&board_text(&format!(r#""rows": {rows}, "cols": {cols}, "paths": [{path:?}]"#)));
            let (board, sites) = (level.ground.board().unwrap(), &level.rules.sites);
            let is_road = |cell| {
                board.site(cell).is_some_and(|site| sites[site.index()].obstacle == Some(Obstacle::Road))
            };
            let cells =
                (0..rows).flat_map(|row| (0..cols).map(move |col| [row, col])).filter(|&cell| is_road(cell));
            // A road of n moves has n pairs of neighboring cells. Any more, and it touches itself.
            let pairs =
                cells.flat_map(|[row, col]| [[row + 1, col], [row, col + 1]]).filter(|&cell| is_road(cell));
            assert_eq!(pairs.count() as i64, level.rules.route(RouteId(0)).length() / UNIT);
        }
    }
}

#[test]
fn roads_wind_and_differ_from_seed_to_seed_but_not_from_run_to_run() {
    let road = |seed| winding_path(9, 14, &mut Random::new(seed));
    let roads: BTreeSet<_> = (0..100).map(road).collect();
    assert!(roads.len() >= 95 && roads.iter().all(|corners| corners.len() >= 6));
    assert_eq!(road(7), road(7));
}

#[test]
fn a_seed_gives_the_published_splitmix64_sequence() {
    assert_eq!(Random::new(0).bits(), 0xe220_a839_7b1d_cdaf);
}
