//! Edits and undo, with no screen.

use onepad::content::{BuiltIn, Random, Terrain};
use onepad::editor::{
    Control, Document, Edit, Family, List, Map, PROPERTIES, Scope, Selection, Stakes, from_wave,
    has_comments, ledger,
};
use onepad::format::Json;

const EVERY_KEY: &str = include_str!("../frozen/level-1.json");
const MISSHAPEN: &str = r#"{"format": 1, "board": {"rows": 3, "cols": 3, "paths": [7, [[9, -1], "x", [0, 2]]],
    "terrain": ["?é", 4]}, "rules": [], "towers": {"a.b": 3, "7": {"upgrades": [1], "forms": {"x": []}}},
    "enemies": 0, "buildable": {}, "waves": [null, {"groups": [5]}]}"#;

fn open(text: &str) -> Document {
    Document::read("test.json", text).unwrap()
}

fn property(scope: Scope, key: &str) -> usize {
    PROPERTIES.iter().position(|row| row.scope == scope && row.key == key).unwrap()
}

fn with_road(corners: &[[u32; 2]]) -> Document {
    let mut document = Document::blank();
    corners.iter().for_each(|&corner| document.apply(Edit::Pave(corner)));
    document
}

fn text(document: &Document, path: &str) -> String {
    document.json().at(path).map_or("missing".into(), Json::to_string)
}

/// Anything that the screens could ask for. With `careless`, also typing that makes no sense.
fn edit_at_random(document: &mut Document, random: &mut Random, careless: bool) {
    let mut below = |count: usize| (random.bits() % count as u64) as usize;
    let index = below(PROPERTIES.len());
    let family = if PROPERTIES[index].scope == Scope::Enemy { Family::Enemies } else { Family::Towers };
    document.selection = Selection {
        road: below(3),
        wave: below(9),
        group: below(3),
        family,
        kind: below(20),
        tier: below(5),
    };
    document.settle_selection();
    let (list, cell) = ([List::Waves, List::Groups][below(2)], [below(11) as u32, below(15) as u32]);
    let choices = if let Control::Choice(choices) = PROPERTIES[index].control { choices.len() } else { 2 };
    let edit = match below(if careless { 17 } else { 11 }) {
        0 => Edit::Add(list),
        1 => Edit::Copy(list),
        2 => Edit::Move(list, below(2) == 0),
        3 => Edit::Remove(list),
        4 => Edit::Enlist(below(document.kinds(Family::Enemies).len())),
        5 => Edit::Offer(below(document.kinds(Family::Towers).len())),
        6 => Edit::Variant,
        7 | 8 => Edit::Paint(Terrain::NAMED[below(6)].2, cell),
        9 | 10 => Edit::Pave(cell),
        11 => Edit::Cut(cell),
        12 => [Edit::RemoveRoad, Edit::RemoveKind, Edit::Send(below(3))][below(3)],
        13 | 14 => Edit::Set(index, below(choices)),
        _ => {
            document.type_in(index, ["", "5", "2.5", "-1", "1e99", "200", "two"][below(7)]);
            return document.end_step();
        }
    };
    document.apply(edit);
}

#[test]
fn random_edits_then_undo_restore_the_file() {
    let texts = BuiltIn::all().map(|level| level.text).chain([EVERY_KEY, MISSHAPEN, MISSHAPEN, MISSHAPEN]);
    for (seed, text) in (0..).zip(texts) {
        let (mut document, mut random) = (open(text), Random::new(seed));
        let mut versions = vec![document.json().pretty()];
        for _ in 0..200 {
            edit_at_random(&mut document, &mut random, true);
            if let Err(problem) = document.compile() {
                document.select_problem(&problem);
            }
            versions.push(document.json().pretty());
        }
        versions.dedup();
        assert!(versions.len() > 50, "seed {seed} changed too little");
        for version in versions.iter().rev().skip(1) {
            document.undo(false);
            assert_eq!(&document.json().pretty(), version, "seed {seed}");
        }
        assert!(!document.can_undo(false) && !document.is_unsaved());
        for version in &versions[1..] {
            document.undo(true);
            assert_eq!(&document.json().pretty(), version, "seed {seed}");
        }
    }
}

#[test]
fn drawing_and_arranging_keep_a_level_playable() {
    for (seed, level) in (0..).zip(BuiltIn::campaign()) {
        let (mut document, mut random) = (open(level.text), Random::new(seed));
        for _ in 0..100 {
            edit_at_random(&mut document, &mut random, false);
            // A road that has only its gate so far is the one exception.
            if let Err(problem) = document.compile() {
                assert!(problem.error.cause.contains("no route"), "{}: {}", level.id, problem.error);
                document.undo(false);
            }
        }
    }
}

#[test]
fn every_catalog_kind_has_a_playable_variant_that_looks_like_it() {
    for family in [Family::Towers, Family::Enemies] {
        for kind in 0..Document::blank().kinds(family).len() {
            let mut document = with_road(&[[0, 0], [0, 5]]);
            document.selection = Selection { family, kind, ..Selection::default() };
            let original = document.kind_name().to_owned();
            document.apply(Edit::Variant);
            let level = document.compile().unwrap();
            let [before, after] = [&original, document.kind_name()].map(|name| match family {
                Family::Towers => {
                    let kind = level.rules.tower_named(name).unwrap();
                    level.tower_look(level.rules.towers[kind.index()].base).look.picture
                }
                Family::Enemies => level.enemy_look(level.rules.enemy_named(name).unwrap()).look.picture,
            });
            assert!(before == after, "{original}");
        }
    }
}

#[test]
fn an_edit_changes_only_its_own_key() {
    let mut document = open(EVERY_KEY);
    let expected = document.json().clone().with("coins", 77).pretty();
    document.type_in(property(Scope::Level, "coins"), "77");
    assert_eq!(document.json().pretty(), expected);
}

#[test]
fn a_road_turns_corners_clears_its_way_and_backs_up() {
    let mut document = with_road(&[[1, 0]]);
    document.apply(Edit::Paint(Terrain::Tree, [1, 2]));
    document.apply(Edit::Paint(Terrain::Water, [1, 3]));
    document.apply(Edit::Pave([3, 6]));
    document.apply(Edit::Paint(Terrain::Rock, [1, 4]));
    assert_eq!(text(&document, "board.paths"), "[[[1, 0], [1, 6], [3, 6]]]");
    assert_eq!(text(&document, "board.terrain.1"), "\"...~........\"");
    document.apply(Edit::Pave([1, 6]));
    assert_eq!(text(&document, "board.paths"), "[[[1, 0], [1, 6]]]");
    document.apply(Edit::Cut([1, 4]));
    assert_eq!(text(&document, "board.paths"), "[[[1, 0], [1, 3]]]");
}

#[test]
fn typing_a_size_crops_only_to_the_finished_number() {
    let mut document = with_road(&[[1, 0], [1, 11]]);
    for typed in ["1", "", "1", "16"] {
        document.type_in(property(Scope::Board, "board.cols"), typed);
    }
    assert_eq!(text(&document, "board"), r#"{"rows": 8, "cols": 16, "paths": [[[1, 0], [1, 11]]]}"#);
    document.type_in(property(Scope::Board, "board.cols"), "6");
    assert_eq!(text(&document, "board.paths"), "[[[1, 0], [1, 5]]]");
    document.undo(false);
    assert_eq!(text(&document, "board.cols"), "12");
}

#[test]
fn groups_keep_their_roads_when_another_is_removed() {
    let mut document = with_road(&[[0, 0], [0, 5]]);
    for road in 1..3 {
        document.selection.road = road;
        let row = 2 * road as u32;
        [Edit::Pave([row, 0]), Edit::Pave([row, 5]), Edit::Add(List::Groups), Edit::Send(road)]
            .into_iter()
            .for_each(|edit| document.apply(edit));
    }
    document.selection.road = 1;
    document.apply(Edit::RemoveRoad);
    let level = document.compile().unwrap();
    assert_eq!(level.rules.waves[0].groups.iter().map(|group| group.path).collect::<Vec<_>>(), [0, 0, 1]);
}

#[test]
fn a_tier_shows_what_it_inherits_and_reset_returns_to_the_catalog() {
    let (mut document, hits) = (with_road(&[[0, 0], [0, 5]]), property(Scope::Tower, "hits"));
    let before = document.json().clone();
    document.apply(Edit::Set(hits, 2));
    document.selection.tier = 4;
    assert_eq!(document.value(hits), "air".into());
    document.apply(Edit::RemoveKind);
    assert_eq!(document.json(), &before);
}

#[test]
fn the_ledger_counts_offspring_rewards_and_bonuses() {
    let level = open(
        r#"{"format": 1, "name": "A", "board": {"rows": 1, "cols": 4, "paths": [[[0, 0], [0, 3]]]},
        "coins": 10, "lives": 1, "endless": true, "enemies": {"small": {"hp": 5, "speed": 1, "reward": 1},
        "big": {"hp": 20, "speed": 1, "reward": 3, "split": {"enemy": "small", "count": 2}}},
        "waves": [{"bonus": 7, "groups": [{"enemy": "big", "count": 2, "hp_percent": 200}]},
        {"groups": [{"enemy": "small", "count": 1}]}]}"#,
    );
    let level = level.compile().unwrap();
    assert_eq!(ledger(&level), [Stakes { hp: 120, coins: 10 }, Stakes { hp: 5, coins: 27 }]);
    let later = from_wave(&level, 1);
    assert_eq!(
        (later.whole_at("coins"), later.items_at("waves")),
        (27, &level.source.items_at("waves")[1..])
    );
}

#[test]
fn coverage_counts_the_road_in_range() {
    let map = Map::read(with_road(&[[1, 0], [1, 5], [5, 5]]).json()).unwrap();
    let coverage = map.coverage(1500);
    assert_eq!([[2, 4], [0, 2], [7, 11]].map(|cell| coverage[map.index(cell)]), [5, 3, 0]);
}

#[test]
fn comments_are_told_from_slashes_in_text() {
    assert!(has_comments("{} // note") && has_comments(r#"{"a": "\\" /* note */}"#));
    assert!(!has_comments(r#"{"a": "https://example.org/\"/*"}"#));
}
