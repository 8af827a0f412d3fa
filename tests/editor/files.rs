//! Opening, saving, the draft, and following a file in play. No work is lost without a question.

use onepad::app::{Launch, Stimulus};
use onepad::content::{BuiltIn, Difficulty, Level};
use onepad::editor::Document;
use onepad::format::parse;
use onepad::store::Storage;

use crate::desk::{Desk, Window};

const FORD: &str = r#"{"format": 1, "name": "Ford", "board": {"rows": 3, "cols": 8, "paths": [[[1, 0], [1, 7]]]},
    "coins": 20, "lives": 3, "waves": [{"groups": [{"enemy": "goblin", "count": 3}]}]}"#;

fn coins(text: &str) -> u32 {
    parse("test", text).unwrap().whole_at("coins")
}

#[test]
fn every_built_in_level_survives_open_and_save() {
    for text in BuiltIn::all().map(|level| level.text).chain([include_str!("../frozen/level-1.json")]) {
        let mut window = Desk::default().edit("level.json", text);
        window.press(&["Waves", "Kinds", "Check", "Rules", "Increase Lives", "Save"]);
        if window.dialog().is_some() {
            window.press(&["Replace"]);
        }
        assert_ne!(parse("", &window.desk.file("level.json")), parse("", text));
        window.press(&["Decrease Lives", "Save"]);
        assert_eq!(window.desk.file("level.json"), parse("", text).unwrap().pretty());
    }
}

#[test]
fn comments_are_never_dropped_unasked() {
    let text = format!("// Keep the ford narrow.\n{FORD}");
    let mut window = Desk::default().edit("ford.json", &text);
    window.press(&["Save", "Rules", "Increase Coins", "Menu", "Export JSON"]);
    assert_eq!(window.dialog(), Some("Export without comments?"));
    window.press(&["Close", "Save"]);
    window.expect(&["The file has comments, which the editor cannot keep."]);
    window.press(&["Export a copy"]);
    assert_eq!((window.desk.file("ford.json"), coins(&window.platform.exports.borrow()[0].1)), (text, 30));
    window.press(&["Save", "Replace"]);
    assert_eq!(coins(&window.desk.file("ford.json")), 30);
    window.expect(&["Saved"]);
}

#[test]
fn a_file_changed_by_another_program_is_not_replaced_unasked() {
    let mut window = Desk::default().edit("ford.json", FORD);
    window.desk.files.borrow_mut().insert("ford.json".into(), FORD.replace("20", "99"));
    window.press(&["Rules", "Increase Coins", "Save"]);
    assert!(window.shows("has changed since it was opened"));
    assert_eq!(coins(&window.desk.file("ford.json")), 99);
}

#[test]
fn the_draft_survives_a_crash_and_another_file_does_not_displace_it() {
    let mut window = Window::with_road();
    window.press(&["Waves"]);
    window.fill("Count", "many");
    let (level, desk) = (window.level(), window.desk.clone());
    drop(window);
    let mut window = desk.edit("ford.json", FORD);
    assert_eq!(window.dialog(), Some("Save your changes?"));
    window.press(&["Keep editing"]);
    assert_eq!(window.level(), level);
    window.expect(&["Unsaved changes"]);
    window.drop_file("ford.json", FORD);
    window.press(&["Discard"]);
    assert_eq!(window.value("name"), "\"Ford\"");
}

#[test]
fn leaving_asks_and_each_answer_is_kept() {
    let mut window = Window::with_road();
    window.press(&["Menu", "Main menu", "Keep the draft", "Editor"]);
    window.expect(&["Unsaved changes"]);
    window.press(&["Menu", "Main menu", "Save", "Editor"]);
    window.expect(&["Saved"]);
    window.press(&["Snow", "Menu", "Main menu", "Discard", "My levels", "My level"]);
    assert_eq!(window.value("region"), "\"meadow\"");
    window.press(&["Menu", "Main menu"]);
    window.expect(&["Campaign"]);
}

#[test]
fn my_levels_keeps_both_windows_versions_and_asks_before_deleting() {
    let mut first = Window::with_road();
    first.press(&["Save"]);
    first.wait(0.3);
    let mut second = first.desk.open(Launch::Editor);
    for (window, name) in [(&mut first, "North"), (&mut second, "South")] {
        window.press(&["Rules"]);
        window.fill("Name", name);
        window.press(&["Save"]);
    }
    first.press(&["Menu", "My levels", "Delete North", "Close"]);
    first.expect(&["North", "South"]);
    first.press(&["Delete North", "Delete"]);
    assert!(first.shows("South") && !first.shows("North"));
}

#[test]
fn a_failed_save_leaves_the_work_unsaved() {
    let mut window = Window::with_road();
    window.platform.write_failure.replace(Some("the disk is full".into()));
    window.press(&["Menu", "Main menu", "Save", "OK"]);
    assert_eq!(window.dialog(), Some("The level was not saved"));
    window.press(&["OK", "Close", "Close"]);
    window.expect(&["Unsaved changes"]);
}

#[test]
fn a_broken_or_newer_file_is_refused_and_a_faulty_level_is_opened() {
    let mut window = Desk::default().open(Launch::Editor);
    for (text, cause) in [("{\"format\": 1,", "the file ends"), ("{\"format\": 2}", "needs updating")] {
        window.drop_file("bad.json", text);
        assert!(window.shows(cause));
        window.press(&["OK"]);
    }
    window.drop_file("slip.json", &FORD.replace("goblin", "gobiln"));
    window.press(&["Show the problem"]);
    window.expect(&["no enemy \"gobiln\"; did you mean \"goblin\"?"]);
    window.press(&["Goblin"]);
    assert_eq!(window.reason("Play"), None);
}

#[test]
fn the_frozen_draft_still_opens() {
    let text = include_str!("../frozen/draft-1.json");
    let mut desk = Desk::default();
    desk.platform.storage.write("draft", text).unwrap();
    desk.open(Launch::Editor).expect(&["Ford", "Unsaved changes", "lives: must be at least 1"]);
    let draft = parse("draft", text).unwrap();
    assert_eq!(Document::from_draft(&draft).unwrap().to_draft(), draft);
}

#[test]
fn a_level_in_play_follows_its_file_and_outlasts_an_error_there() {
    let level = Box::new(Level::read("ford.json", FORD).unwrap());
    let mut window = Desk::default().open(Launch::Follow("ford.json".into(), level, Difficulty::Normal));
    window.press(&["Start"]);
    window.wait(1.0);
    let time = window.run().game().now();
    window.send(Stimulus::FileChanged(Ok(FORD.replace("goblin", "gobiln"))));
    assert!(window.shows("ford.json:2: waves[0].groups[0].enemy: no enemy"));
    window.send(Stimulus::FileChanged(Ok(FORD.into())));
    assert!(window.dialog().is_none() && time > 0 && window.run().game().now() == time);
    window.send(Stimulus::FileChanged(Ok(FORD.replace("20", "99"))));
    window.expect(&["Coins 99", "Phase Ready"]);
    assert_eq!(window.app.followed_file(), Some("ford.json"));
    window.press(&["Menu", "Main menu"]);
    assert_eq!(window.app.followed_file(), None);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_symlink_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, alias) = (folder.path().join("ford.json"), folder.path().join("alias.json"));
    onepad::cli::replace_file(&file, "old").unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &alias).unwrap();
    onepad::cli::replace_file(&alias, "new").unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "new");
    assert!(alias.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
}
