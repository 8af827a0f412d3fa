//! When a plan's commands apply.

use onepad::content::Plan;
use onepad::run::play_out;
use onepad::sim::Event;

use crate::support::*;

/// What `commands` do in three waves that each last 2 s, as "step what".
fn story(commands: &str) -> Vec<String> {
    let level =
        arena(&format!(r#""enemies": {{"mob": {{"speed": 500, "reward": 0}}}}, {}"#, waves(&[ONE_MOB; 3])));
    let mut story = Vec::new();
    let played: Result<(), ()> =
        play_out(&mut after(&level, &[]), &plan(&level, commands), None, |tick, outcome| {
            let tell = |event: &Event| match event {
                Event::Build { site, .. } => Some(format!("{tick} pad {}", site.0)),
                Event::Wave { wave, .. } => Some(format!("{tick} wave {wave}")),
                Event::Cleared { wave, .. } => Some(format!("{tick} bonus {wave}")),
                _ => None,
            };
            match outcome {
                Ok(events) => story.extend(events.iter().filter_map(tell)),
                Err(_) => story.push(format!("{tick} refused")),
            }
            Ok(())
        });
    played.map(|()| story).unwrap()
}

fn build(when: &str, pad: u32) -> String {
    format!(r#"{{"do": "build", "tower": "gun", "pad": {pad}, {when}}},"#)
}

#[test]
fn each_wave_starts_by_itself() {
    assert_eq!(story(""), ["0 wave 1", "20 bonus 1", "20 wave 2", "40 bonus 2", "40 wave 3", "60 bonus 3"]);
}

#[test]
fn without_a_time_a_command_comes_just_before_its_wave_and_at_zero_just_after() {
    let commands = build(r#""at": 0"#, 0) + &build(r#""wave": 2"#, 1) + &build("", 2);
    assert_eq!(
        story(&commands)[..6],
        ["0 pad 2", "0 wave 1", "0 pad 0", "20 bonus 1", "20 pad 1", "20 wave 2"]
    );
}

#[test]
fn a_time_counts_from_its_own_wave_and_rounds_up_to_a_step() {
    assert_eq!(story(&build(r#""wave": 2, "at": 0.31"#, 0))[3], "24 pad 0");
}

#[test]
fn commands_that_outlast_their_wave_apply_after_its_bonus_in_file_order() {
    let commands = build(r#""at": 9"#, 0) + &build(r#""at": 2"#, 1) + &build(r#""wave": 2"#, 2);
    assert_eq!(story(&commands)[1..6], ["20 bonus 1", "20 pad 0", "20 pad 1", "20 pad 2", "20 wave 2"]);
}

#[test]
fn commands_due_together_apply_in_file_order() {
    let commands = build(r#""at": 0.5"#, 2) + &build(r#""at": 0.41"#, 1) + &build(r#""at": 0.1"#, 0);
    assert_eq!(story(&commands)[1..4], ["1 pad 0", "5 pad 2", "5 pad 1"]);
}

#[test]
fn a_called_wave_has_its_untimed_commands_first_and_counts_from_the_call() {
    let commands =
        build(r#""wave": 2"#, 0) + &build(r#""wave": 2, "at": 0.2"#, 1) + &build(r#""at": 1.5"#, 2);
    let story = story(&(commands + r#"{"do": "call_wave", "at": 1}"#));
    assert_eq!(story[1..6], ["10 pad 0", "10 wave 2", "12 pad 1", "15 pad 2", "20 bonus 1"]);
}

#[test]
fn a_refused_command_is_reported_and_the_plan_goes_on() {
    assert_eq!(story(&(build("", 99) + &build("", 0)))[..3], ["0 refused", "0 pad 0", "0 wave 1"]);
}

#[test]
fn commands_not_applied_by_the_verdict_are_dropped_silently() {
    assert_eq!(story(&(build(r#""wave": 3, "at": 2"#, 0) + &build(r#""wave": 4000000000"#, 1))), story(""));
}

#[test]
fn a_plan_reads_back_as_it_was_written() {
    let level = read(crate::frozen::LEVEL);
    let plan = Plan::read("plan", crate::frozen::PLAN, &level).unwrap();
    assert_eq!(Plan::read("plan", &plan.to_json(&level).pretty(), &level), Ok(plan));
}
