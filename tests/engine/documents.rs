//! The examples in the docs are real files.

use onepad::content::{Level, Plan};
use onepad::run::play_out;
use onepad::sim::Phase;

use crate::schemas::{level_schema, plan_schema};
use crate::support::*;

const FORMATS: &str = include_str!("../../docs/formats.md");
const GUIDE: &str = include_str!("../../docs/guide.md");

/// Loads each JSON block of `page`: a level, a plan that wins the level before it, or some keys of
/// a level. Returns how many there were.
fn load_examples(page: &str) -> usize {
    let blocks: Vec<_> =
        page.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap().trim()).collect();
    let mut level: Option<Level> = None;
    for &block in &blocks {
        let text = if block.starts_with('{') { block.to_owned() } else { arena_text(block) };
        if json(&text).get("commands").is_none() {
            assert!(level_schema().accepts(&level.insert(read(&text)).source), "{block}");
            continue;
        }
        let level = level.as_ref().expect("a plan follows its level");
        let (mut game, plan) = (after(level, &[]), Plan::read("example", block, level).unwrap());
        assert_eq!(play_out(&mut game, &plan, None, |_, outcome| outcome.map(drop)), Ok(()));
        assert!(plan_schema().accepts(&json(block)) && game.phase() == Phase::Won, "{block}");
    }
    blocks.len()
}

#[test]
fn the_examples_of_the_formats_load_and_their_plan_wins() {
    assert!(load_examples(FORMATS) >= 2);
}

#[test]
fn the_examples_of_the_guide_load_and_their_plan_wins() {
    assert!(load_examples(GUIDE) >= 4);
}

#[test]
fn the_page_on_formats_names_every_key() {
    for schema in [level_schema(), plan_schema()] {
        let definitions = schema.0.get("$defs").unwrap().members().unwrap().iter().map(|(_, rule)| rule);
        for properties in definitions.chain([&schema.0]).filter_map(|rule| rule.get("properties")) {
            for (key, _) in properties.members().unwrap() {
                assert!(FORMATS.contains(&format!("`{key}`")), "{key}");
            }
        }
    }
}
