//! The headless verbs, through the real binary.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use onepad::format::Json;

use crate::frozen::{LEVEL, PLAN, REPLAY};
use crate::support::*;

/// A folder of one test's own, with a level, a plan and a replay in it.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Folder {
        let folder = Folder(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("engine").join(name));
        _ = fs::remove_dir_all(&folder.0);
        fs::create_dir_all(&folder.0).unwrap();
        folder.write("level.json", LEVEL).write("plan.json", PLAN).write("replay.json", REPLAY);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        fs::write(self.0.join(name), contents).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_onepad"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, err)
    }

    fn output(&self, arguments: &str) -> String {
        let (status, out, err) = self.run(arguments);
        assert_eq!((status, err.as_str()), (0, ""));
        out
    }
}

#[test]
fn levels_lists_the_built_in_levels_and_each_of_them_checks() {
    let folder = Folder::new("levels");
    let levels = json(&folder.output("levels --json"));
    let levels = levels.list().unwrap();
    assert!(levels.contains(&json(r#"{"id": "one-pad", "name": "One Pad", "campaign": false}"#)));
    assert_eq!(folder.output("levels").lines().count(), levels.len());
    let ids: Vec<_> = levels.iter().map(|level| level.get("id").unwrap().text(99).unwrap()).collect();
    assert_eq!(folder.output(&format!("check {}", ids.join(" "))).matches(": ok").count(), ids.len());
}

#[test]
fn check_reports_on_every_file_and_fails_if_any_is_faulty() {
    let (status, out, err) =
        Folder::new("check").write("bad.json", "\n{}").run("check bad.json level.json gone.json");
    assert_eq!((status, out.as_str()), (1, "level.json: ok (Menagerie)\n"));
    assert!(err.starts_with("bad.json:2: missing key \"format\"\ngone.json: cannot read the file"), "{err}");
}

#[test]
fn a_mistyped_id_gets_a_suggestion() {
    let (status, _, err) = Folder::new("id").run("simulate onepad");
    assert!(status == 1 && err.ends_with("did you mean \"one-pad\"?\n"), "{err}");
}

#[test]
fn wrong_usage_exits_with_two_and_help_with_zero() {
    let folder = Folder::new("usage");
    for arguments in
        ["dance", "check", "simulate", "simulate one-pad --fast", "simulate one-pad --difficulty mild"]
    {
        let (status, out, err) = folder.run(arguments);
        assert!(status == 2 && out.is_empty() && !err.is_empty(), "{arguments}");
    }
    assert!(folder.output("simulate --help").contains("--plan <FILE>"));
}

#[test]
fn a_simulated_loss_is_a_job_done() {
    let table = Folder::new("loss").output("simulate one-pad");
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines[0], "    Time  Event     Details");
    assert_eq!(lines[5], "    10.0  leak      E1  hp 2  lives 1  coins 0");
    assert!(
        lines[7]
            .starts_with("    12.0  end       result lost  coins 3  lives 0  kills 0  leaks 2  checksum ")
    );
}

#[test]
fn each_json_line_has_the_keys_of_its_event() {
    let promised = [
        ("spawn kill leak", "enemy"),
        ("shot", "tower enemy"),
        ("hit", "tower enemy hp"),
        ("build upgrade sell", "tower kind"),
        ("refused", "reason"),
        ("end", "result coins lives kills leaks checksum"),
    ];
    let lines: Vec<Json> =
        Folder::new("json").output("simulate level.json --plan plan.json --json").lines().map(json).collect();
    let is = |line: &Json, event: &str| line.get("event") == Some(&event.into());
    for (events, keys) in promised {
        for event in events.split(' ') {
            let line = lines.iter().find(|line| is(line, event)).expect(event);
            assert!(keys.split(' ').all(|key| line.get(key).is_some()), "{line}");
        }
    }
    assert!(lines.is_sorted_by_key(|line| line.get("t").unwrap().thousandths(0..=i64::MAX).unwrap()));
    assert!(is(lines.last().unwrap(), "end"));
}

#[test]
fn summary_prints_the_last_line_alone() {
    let folder = Folder::new("summary");
    for arguments in ["simulate one-pad", "simulate one-pad --json"] {
        let whole = folder.output(arguments);
        assert_eq!(Some(folder.output(&format!("{arguments} --summary")).trim_end()), whole.lines().last());
    }
}

#[test]
fn a_recorded_run_replays_to_the_same_output() {
    let folder = Folder::new("record");
    let simulated =
        folder.output("simulate level.json --plan plan.json --json --difficulty easy --record run.json");
    fs::remove_file(folder.0.join("level.json")).unwrap();
    assert_eq!(folder.output("replay run.json --json"), simulated);
}

#[test]
fn a_tampered_replay_fails_verification() {
    let tampered = REPLAY.replace(r#""coins": 200"#, r#""coins": 201"#);
    let (status, _, err) = Folder::new("tampered").write("replay.json", tampered).run("replay replay.json");
    assert!(status == 1 && err.starts_with("replay.json: verification failed"), "{err}");
}

#[test]
fn recording_never_overwrites_an_input() {
    let folder = Folder::new("protect");
    assert_eq!(folder.run("simulate level.json --plan plan.json --record ./plan.json").0, 1);
    assert_eq!(fs::read_to_string(folder.0.join("plan.json")).unwrap(), PLAN);
}

#[test]
fn a_recording_too_large_to_read_back_is_refused() {
    let commands = vec![r#"{"do":"sell","pad":0}"#; 250_000].join(",");
    let folder = Folder::new("large");
    folder.write("plan.json", format!(r#"{{"format": 1, "commands": [{commands}]}}"#));
    let (status, _, err) = folder.run("simulate one-pad --plan plan.json --summary --record run.json");
    assert_eq!((status, err.as_str()), (1, "run.json: over the limit: a replay of 8 MiB\n"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly_and_still_records() {
    let folder = Folder::new("pipe");
    for arguments in
        ["levels", "check level.json", "replay replay.json", "simulate level.json --record run.json"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
    assert!(folder.output("replay run.json --summary").contains("result"));
}

#[test]
fn utf16_reads_the_same_as_utf8() {
    let folder = Folder::new("utf16");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", LEVEL.replace("Menagerie", "動物園"));
        folder.write("wide.json", text.encode_utf16().flat_map(encode).collect::<Vec<_>>());
        assert_eq!(folder.output("check wide.json"), "wide.json: ok (動物園)\n");
    }
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let hostile = r"\u001b[2J\n\u009b\u202e\u2028";
    let folder = Folder::new("control");
    folder.write("level.json", LEVEL.replace("Menagerie", hostile).replace("grunt", hostile));
    folder.write("bad.json", LEVEL.replace("coins", hostile));
    for arguments in
        ["check level.json", "check bad.json", "simulate level.json", "simulate level.json --json"]
    {
        let (_, out, err) = folder.run(arguments);
        let printed = out + &err;
        assert!(
            printed.contains(r"\u001b") && printed.chars().all(|c| c == '\n' || (' '..='~').contains(&c)),
            "{arguments}"
        );
    }
}
