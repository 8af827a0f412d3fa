//! Share links: their format, the screens that make and open them, and the command line.

use std::process::{Command, Output};

use onepad::app::{Launch, Stimulus};
use onepad::content::BuiltIn;
use onepad::format::{FileError, link, parse};

use crate::desk::{Desk, Window};

const FROZEN: &str = include_str!("../frozen/link-1.txt");

fn decode(text: &str) -> Result<String, FileError> {
    link::decode(link::payload(text).expect("a link"))
}

fn onepad(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_onepad"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

fn complaint(arguments: &[&str]) -> String {
    let output = onepad(arguments);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_frozen_link_still_opens_alone_in_an_address_or_wrapped() {
    let wrapped = format!("{}\r\n {}", &FROZEN[..40], &FROZEN[40..]);
    for text in [FROZEN, &FROZEN[1..], &format!("https://example.org/game/{FROZEN}"), &wrapped] {
        let level = parse("link", &decode(text).unwrap()).unwrap();
        assert_eq!((level.text_at("name"), level.whole_at("coins")), ("One Pad", 3));
    }
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    for cut in "#share=".len()..FROZEN.trim().len() {
        assert!(decode(&FROZEN[..cut]).unwrap_err().cause.contains("cut short"), "at {cut}");
    }
}

#[test]
fn a_newer_or_oversized_link_is_refused() {
    assert!(decode("#share=2.abcd").unwrap_err().cause.contains("needs updating"));
    let of_size = |bytes| decode(&link::encode(&" ".repeat(bytes))).map(|text| text.len());
    assert_eq!(of_size(8 << 20), Ok(8 << 20));
    for bytes in [(8 << 20) + 1, 20 << 20] {
        assert_eq!(
            of_size(bytes).unwrap_err().to_string(),
            "link: over the limit: an inflated link of 8 MiB"
        );
    }
}

#[test]
fn a_copied_link_opens_the_level_and_overwrites_nothing() {
    let mut author = Window::with_road();
    author.press(&["Rules"]);
    author.fill("Name", "<b>Брод</b>");
    author.press(&["Share"]);
    author.press(&["Copy link"]);
    let text = decode(&author.desk.clipboard.borrow());
    assert_eq!(parse("link", text.as_ref().unwrap()).unwrap(), author.level());

    let mut friend = Window::with_road();
    friend.press(&["Save", "Snow"]);
    friend.wait(0.3);
    let stored = friend.desk.stored();
    friend.send(Stimulus::Shared(text));
    friend.expect(&["<b>Брод</b>", "Phase Ready"]);
    friend.send(Stimulus::Shared(Ok(r#"{"format": 1, "profile": {"settings": {"format": 1}}}"#.into())));
    assert_eq!(friend.dialog(), Some("That link does not work"));
    assert_eq!(friend.desk.stored(), stored);
}

#[test]
fn a_replay_is_shared_from_the_menu_and_stops_where_it_did() {
    let mut player = Desk::default().open(Launch::Link("level=first-steps".into()));
    player.press(&["Start"]);
    player.wait(2.0);
    player.press(&["Menu", "Share replay"]);
    player.press(&["Copy link"]);
    let mut friend = Desk::default().open(Launch::Title);
    friend.send(Stimulus::Shared(decode(&player.desk.clipboard.borrow())));
    assert!(friend.run().game().now() > 0);
    assert_eq!(friend.run().game().checksum(), player.run().game().checksum());
}

#[test]
fn share_prints_one_line_that_holds_the_file() {
    let shared = |argument| {
        let line = String::from_utf8(onepad(&["share", argument]).stdout).unwrap();
        assert!(line.starts_with("#share=1.") && line.lines().count() == 1, "{line}");
        parse("link", &decode(&line).unwrap()).unwrap()
    };
    assert_eq!(shared("millpond"), BuiltIn::find("millpond").unwrap().load().source);
    let replay = parse("", include_str!("../frozen/replay-1.json")).unwrap();
    assert_eq!(shared("tests/frozen/replay-1.json").get("checksum"), replay.get("checksum"));
    assert!(complaint(&["share", "tests/frozen/plan-1.json"]).contains("unknown key"));
}

#[test]
fn play_and_edit_check_their_argument_before_opening_a_window() {
    let hostile = link::encode(r#"{"format": 1, "\u001b[2J": 0}"#);
    for verb in ["play", "edit"] {
        assert!(complaint(&[verb, &FROZEN[..60]]).starts_with("link: it is cut short"));
        let message = complaint(&[verb, &hostile]);
        assert!(message.contains("\\u001b[2J") && !message.contains('\u{1b}'), "{message}");
        if cfg!(target_os = "linux") {
            assert!(complaint(&[verb, FROZEN.trim()]).contains("there is no display"));
        }
    }
    assert!(complaint(&["edit", "Cargo.toml"]).starts_with("Cargo.toml:1:"));
}
