//! Random input, on every kind of screen and on odd levels.

use onepad::app::{Launch, Stimulus};
use onepad::content::{BuiltIn, Random};
use onepad::ui::{Device, Input, Key, Mirror, Motion, Vec2, vec2};

use crate::driver::Driver;
use crate::lane::LANE;
use crate::sweep::SIZES;

const KEYS: [Key; 17] = {
    use Key::*;
    [
        Tab, Tab, BackTab, Enter, Enter, Escape, Backspace, Left, Right, Up, Down, PageUp, PageDown, Home,
        End, Undo, Redo,
    ]
};
const DEVICES: [Device; 5] =
    [Device::Mouse, Device::Secondary, Device::Touch(0), Device::Touch(1), Device::Touch(2)];

fn odd_level(random: &mut Random) -> String {
    let board = r#""board": {"rows": 6, "cols": 10, "paths": [[[2, 0], [2, 9]]]}"#;
    let changes = [
        (board, r#""board": {"rows": 1, "cols": 2, "paths": [[[0, 0], [0, 1]]]}"#),
        (
            board,
            r#""field": {"width": 20, "height": 900, "paths": [[[0, 0], [9, 7]]], "pads": [[3, 3], [3, 4]]}"#,
        ),
        (board, r#""field": {"width": 9, "height": 9, "paths": [[[0, 0], [9, 7]]], "pads": []}"#),
        (r#"["bow", "hex"]"#, "[]"),
        (r#""buildable": ["bow", "hex"],"#, r#""endless": true,"#),
        (r#""coins": 40"#, r#""coins": 1000000, "rules": {"build": "before_start", "sell": false}"#),
        ("Lane", "小径 🏰 درب"),
        ("]}", "]"),
    ];
    let (old, new) = random.pick(&changes).unwrap();
    if random.chance(30) { LANE.into() } else { LANE.replace(old, new) }
}

/// Mostly on a control, since points picked evenly would seldom hit a small one.
fn point(game: &Driver, random: &mut Random) -> Vec2 {
    let controls: Vec<_> =
        game.front().iter().filter(|node| node.action.is_some()).map(|node| node.visible()).collect();
    let rect = random.pick(&controls).filter(|_| random.chance(70));
    let [across, down] = [0, 1].map(|_| random.below(100) as f32 / 100.0);
    rect.unwrap_or(game.app.ui().screen().window.inset(-20.0)).at(across, down)
}

fn stimuli(game: &mut Driver, random: &mut Random) -> Vec<Stimulus> {
    let (device, at) = (random.pick(&DEVICES).unwrap(), point(game, random));
    let id = game.nodes()[random.below(game.nodes().len())].id;
    let inputs = match random.below(1000) {
        0..300 => vec![Input::Pointer(device, Motion::Down, at), Input::Pointer(device, Motion::Up, at)],
        300..480 => {
            vec![Input::Pointer(device, random.pick(&[Motion::Down, Motion::Move, Motion::Up]).unwrap(), at)]
        }
        480..720 => vec![Input::Key(random.pick(&KEYS).unwrap())],
        720..920 => vec![Input::Key(Key::Char(random.pick(b"nnnp,...uszrftgeiwlm123 +-").unwrap().into()))],
        920..950 => vec![Input::Wheel(at, random.below(2000) as f32 - 1000.0)],
        950..975 => vec![Input::Release],
        975..985 => vec![Input::Focus(id, true), Input::Paste("7é\n".into())],
        985..992 => return vec![Stimulus::Hidden, Stimulus::StorageChanged, Stimulus::Shown],
        992..995 => {
            let (width, height) = random.pick(&SIZES).filter(|_| random.chance(90)).unwrap_or((1.0, 1.0));
            game.viewport.size = vec2(width, height);
            Vec::new()
        }
        995 => {
            let level = random.pick(&BuiltIn::all().collect::<Vec<_>>()).unwrap();
            return vec![Stimulus::Launch(Launch::Link(format!("level={}", level.id)))];
        }
        _ => {
            let text = odd_level(random);
            return vec![Stimulus::File(Ok(("odd.json".into(), text.clone(), text.len())))];
        }
    };
    inputs.into_iter().map(Stimulus::Input).collect()
}

fn find_the_way_out(game: &mut Driver) {
    game.resize(360.0, 640.0);
    for _ in 0..40 {
        if game.dialog().is_none() && game.find("Daily map").is_some() {
            return;
        }
        match ["Keep the draft", "Main menu", "Back to the editor"]
            .into_iter()
            .find(|exit| game.find(exit).is_some())
        {
            Some(exit) => game.enter(exit),
            None => game.key(Key::Escape),
        }
    }
    panic!("a dead end: {:#?}", game.texts());
}

fn rampage(seeds: std::ops::Range<u64>, start: &[&str]) {
    for seed in seeds {
        println!("seed {seed}");
        let (mut game, mut random, mut mirror) = (Driver::title(), Random::new(seed), Mirror::default());
        start.iter().for_each(|label| game.enter(label));
        for _ in 0..1000 {
            let stimuli = stimuli(&mut game, &mut random);
            game.now += u64::from(random.between(0, 300_000));
            game.frame(stimuli);
            mirror.changes(game.app.ui());
            assert!(game.front().iter().any(|node| node.action.is_some() && !node.unavailable));
        }
        find_the_way_out(&mut game);
    }
}

#[test]
fn the_first_50_000_random_inputs_meet_no_panic_or_dead_end() {
    rampage(0..50, &[]);
}

#[test]
fn the_next_50_000_random_inputs_meet_no_panic_or_dead_end() {
    rampage(50..100, &[]);
}

#[test]
fn random_inputs_in_the_editor_meet_no_panic_or_dead_end() {
    rampage(100..120, &["Editor"]);
}
