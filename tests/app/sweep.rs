//! Every screen and dialog at every size and text scale, judged from what is drawn and declared.

use std::collections::BTreeSet;

use onepad::app::Action;
use onepad::content::BuiltIn;
use onepad::store::Storage;
use onepad::ui::{Edge, Form, Key, Node, Rect, Role, Screen, TARGET};

use crate::driver::{Driver, FINGER};

pub const SIZES: [(f32, f32); 7] = [
    (320.0, 568.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (568.0, 320.0),
    (720.0, 900.0),
    (1024.0, 768.0),
    (1280.0, 720.0),
];
/// Rounding may move an edge by this much.
const SLACK: f32 = 1.0;

fn overlap(a: Rect, b: Rect) -> bool {
    !a.inset(SLACK).within(b).is_empty()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-SLACK);
    outer.contains(inner.at(0.0, 0.0)) && outer.contains(inner.at(1.0, 1.0))
}

/// Each line of text, with the box of its capitals and its clip. Those under an opaque panel or a dialog are left out.
fn lines(screen: &Screen<Action>) -> Vec<(&str, Rect, Rect)> {
    let (mut lines, mut clip) = (Vec::<(&str, Rect, Rect)>::new(), screen.window);
    for shape in &screen.canvas.shapes {
        let at = shape.pose.origin;
        match shape.form {
            Form::Clip(rect) => clip = rect,
            Form::Text { start, end, size, weight } => {
                let text = &screen.canvas.letters[start as usize..end as usize];
                let rect = Rect::new(at.x, at.y - size * 0.67, weight.font().width(text) * size, size * 0.67);
                lines.push((text, rect, clip));
            }
            Form::Slab { half, edge: Edge::Crisp, .. } => {
                let cover = Rect::around(at, 2.0 * half.x, 2.0 * half.y).within(clip);
                if holds(cover, screen.window) {
                    lines.clear();
                } else if shape.color.0[3] == 255 && half.y >= TARGET / 2.0 {
                    lines.retain(|line| !overlap(line.1.within(line.2), cover));
                }
            }
            _ => {}
        }
    }
    lines
}

fn text_faults(screen: &Screen<Action>) -> Vec<String> {
    let (lines, mut faults) = (lines(screen), Vec::new());
    let front = &screen.nodes[screen.front()..];
    let scrolls = |clip| front.iter().any(|node| node.role == Role::Scroll && holds(node.rect, clip));
    for (index, &(text, rect, clip)) in lines.iter().enumerate() {
        // What a scroll cuts off above or below can be brought into view.
        let room = if scrolls(clip) { Rect { y: rect.y, h: rect.h, ..clip } } else { clip };
        if !holds(room, rect) {
            faults.push(format!("{text:?} is clipped"));
        }
        for other in lines[..index].iter().filter(|other| overlap(rect.within(clip), other.1.within(other.2)))
        {
            faults.push(format!("{text:?} overlaps {:?}", other.0));
        }
        let owns =
            |node: &&Node<Action>| node.label.contains(text) && node.clip == clip && overlap(rect, node.rect);
        let mut owners = front.iter().filter(owns).peekable();
        if owners.peek().is_some() && !owners.any(|node| holds(node.rect, rect)) {
            faults.push(format!("{text:?} spills out of its place"));
        }
    }
    faults
}

fn control_faults(game: &mut Driver) -> Vec<String> {
    let (mut faults, mut ids) = (Vec::new(), BTreeSet::new());
    faults.extend(
        game.nodes()
            .iter()
            .filter(|node| !ids.insert(node.id.0))
            .map(|node| format!("{:?} repeats an id", node.label)),
    );
    let controls: Vec<_> = game.front().iter().filter(|node| node.is_focusable()).cloned().collect();
    let targets: Vec<_> =
        controls.iter().filter(|node| !matches!(node.role, Role::Scroll | Role::Grid)).collect();
    for (index, node) in targets.iter().enumerate() {
        if node.rect.w.min(node.rect.h) < TARGET - 0.01 {
            faults.push(format!("{:?} is under 44 px", node.label));
        }
        for other in targets[..index].iter().filter(|other| overlap(node.visible(), other.visible())) {
            faults.push(format!("{:?} lies on {:?}", node.label, other.label));
        }
    }
    let mut unreached: Vec<_> = controls.iter().filter(|node| node.action.is_some()).collect();
    // Twice around, since the focus can change what else is a stop.
    for _ in 0..2 * controls.len() + 2 {
        game.key(Key::Tab);
        let node = game.front().iter().find(|node| Some(node.id) == game.app.ui().focus()).expect("a focus");
        let fits = node.rect.h <= node.clip.h - 16.0 || node.rect.h <= 1.5 * TARGET;
        if !holds(node.clip, if fits { node.rect } else { Rect { h: TARGET, ..node.rect } }) {
            faults.push(format!("{:?} is cut off when focused", node.label));
        }
        unreached.retain(|control| control.id != node.id);
        if unreached.is_empty() {
            break;
        }
    }
    faults.extend(unreached.iter().map(|node| format!("Tab never reaches {:?}", node.label)));
    faults
}

/// Sets `scene` up at each text size, and inspects it at each window size.
fn sweep(scene: impl Fn(&mut Driver)) {
    let mut faults = BTreeSet::new();
    for percent in [100, 125, 150, 200] {
        for (width, height) in SIZES {
            let mut platform = crate::driver::Platform::default();
            platform.write("settings", &format!(r#"{{"format": 1, "text_percent": {percent}}}"#)).unwrap();
            let mut game = Driver::launch(&platform, onepad::app::Launch::Title);
            game.resize(width, height);
            scene(&mut game);
            // Toasts, ribbons and tooltips lie over other things for a moment, and are meant to.
            game.skip(0);
            game.skip(30_000_000);
            game.pointer(FINGER, onepad::ui::Motion::Down, onepad::ui::vec2(-9.0, -9.0));
            let found = [text_faults(game.app.ui().screen()), control_faults(&mut game)].concat();
            faults.extend(found.iter().map(|fault| format!("{width} × {height} at {percent}%: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

fn press(game: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| game.enter(label));
}

/// The lane with every tower of the catalog on offer.
fn full_lane(game: &mut Driver) {
    let text = crate::lane::LANE.replace(r#""buildable": ["bow", "hex"],"#, "").replace(": 40", ": 12000");
    game.drop_file("lane.json", &text);
}

fn edit_two_gates(game: &mut Driver, labels: &[&str]) {
    press(game, &["Editor"]);
    game.drop_file("two-gates.json", BuiltIn::find("two-gates").unwrap().text);
    press(game, labels);
}

fn lost_lane(game: &mut Driver) {
    game.drop_file("lane.json", crate::lane::LANE);
    game.type_text("....");
    game.finish();
}

/// Wins the lane in place of the campaign level with this number.
fn win_as(game: &mut Driver, number: usize) {
    game.continue_lane_as(BuiltIn::campaign().nth(number - 1).unwrap().id);
    for _ in 0..3 {
        game.type_text("1g.");
        game.key(Key::Enter);
    }
    game.finish();
}

macro_rules! screens {
    ($($name:ident: $scene:expr,)*) => {$(
        #[test]
        fn $name() {
            sweep($scene);
        }
    )*};
}

screens! {
    the_title_fits: |game| {
        full_lane(game);
        game.type_text("n");
        press(game, &["Menu", "Main menu"]);
    },
    the_campaign_map_fits: |game| press(game, &["Campaign"]),
    a_briefing_fits: |game| press(game, &["Campaign", "Level 1:"]),
    the_settings_fit: |game| press(game, &["Settings"]),
    the_help_fits: |game| press(game, &["Help"]),
    changing_a_key_fits: |game| press(game, &["Help", "N: Start"]),
    the_almanac_of_towers_fits: |game| press(game, &["Almanac"]),
    the_almanac_of_enemies_fits: |game| press(game, &["Almanac", "Enemies"]),
    the_almanac_of_rules_fits: |game| press(game, &["Almanac", "Rules"]),
    the_random_map_dialog_fits: |game| press(game, &["Random map"]),
    the_file_dialog_fits: |game| press(game, &["Open a file"]),
    a_notice_fits: |game| game.drop_file(&"long-".repeat(20), "{"),
    the_saved_games_fit: |game| {
        lost_lane(game);
        press(game, &["Main menu", "Saved games"]);
    },
    asking_before_deleting_fits: |game| {
        lost_lane(game);
        press(game, &["Main menu", "Saved games", "Delete"]);
    },
    the_editor_fits: |game| press(game, &["Editor"]),
    the_editors_board_tab_fits: |game| edit_two_gates(game, &["Road coverage"]),
    the_editors_waves_tab_fits: |game| edit_two_gates(game, &["Waves", "Add group"]),
    the_editors_kinds_tab_fits: |game| edit_two_gates(game, &["Kinds", "Make a variant"]),
    the_editors_rules_tab_fits_with_an_error: |game| {
        edit_two_gates(game, &["Rules"]);
        game.tab_to("Lives");
        game.type_text("x");
    },
    the_editors_check_tab_fits: |game| edit_two_gates(game, &["Check"]),
    the_editors_menu_fits: |game| press(game, &["Editor", "Menu"]),
    the_editors_new_levels_fit: |game| press(game, &["Editor", "Menu", "New level"]),
    asking_about_unsaved_work_fits: |game| edit_two_gates(game, &["Snow", "Menu", "Main menu"]),
    a_play_test_fits: |game| {
        press(game, &["Editor"]);
        full_lane(game);
        press(game, &["Play"]);
    },
    a_link_fits: |game| game.send(onepad::app::Stimulus::LinkMade("#share=1.".repeat(40))),
    my_levels_fit: |game| press(game, &["My levels"]),
    one_pad_fits_when_ready: |game| press(game, &["One Pad"]),
    one_pad_fits_when_won: |game| press(game, &["One Pad", "Build pad", "Resolve"]),
    the_first_level_fits: |game| press(game, &["Campaign", "Level 1:", "Play"]),
    a_levels_description_fits: |game| game.drop_file("two-gates.json", BuiltIn::find("two-gates").unwrap().text),
    a_paused_wave_with_the_forecast_and_timeline_fits: |game| {
        full_lane(game);
        game.type_text("fn");
        game.wait(2.2);
        game.type_text("pr");
    },
    a_towers_panel_fits: |game| {
        full_lane(game);
        game.type_text("1");
        game.key(Key::Enter);
        game.type_text("tuu");
    },
    an_enemys_panel_fits: |game| {
        full_lane(game);
        game.type_text("npe");
    },
    the_next_waves_fit: |game| {
        full_lane(game);
        press(game, &["Next wave"]);
    },
    the_menu_fits: |game| {
        full_lane(game);
        press(game, &["Menu"]);
    },
    the_report_of_a_loss_fits: lost_lane,
    the_report_of_a_win_fits: |game| win_as(game, 1),
    the_last_briefing_fits: |game| {
        win_as(game, BuiltIn::campaign().count() - 1);
        press(game, &["Next level"]);
    },
    the_ending_fits: |game| {
        win_as(game, BuiltIn::campaign().count());
        press(game, &["The ending"]);
    },
    a_replay_fits: |game| {
        lost_lane(game);
        press(game, &["Watch replay"]);
        game.type_text("p");
    },
}

#[test]
fn every_campaign_board_fits_a_phone_with_cells_of_32_px() {
    for level in BuiltIn::campaign() {
        let mut game = Driver::built_in(level.id);
        game.resize(360.0, 640.0);
        assert!(game.cursor().1.w >= 32.0, "{} has cells of {} px", level.id, game.cursor().1.w);
    }
}
