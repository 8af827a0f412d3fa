//! `solve`, `generate` and `balance`, through the real binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

fn folder() -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("campaign");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, standard output and standard error.
fn run(arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_onepad"));
    let output = command.args(arguments.split(' ')).current_dir(folder()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn solve_writes_a_plan_that_simulate_wins_with() {
    let summary = "won with 2 of 2 lives, spending 2 coins\n";
    assert_eq!(run("solve one-pad --budget 9000 --out solved.json"), (0, summary.into(), String::new()));
    assert!(run("simulate one-pad --plan solved.json --summary").1.contains("result won"));
    let plan = fs::read_to_string(folder().join("solved.json")).unwrap();
    assert_eq!(run("solve one-pad --budget 9000"), (0, plan, summary.into()));
}

#[test]
fn solve_fails_with_no_win_found() {
    let failure = run("solve bat-hollow --only cannon --difficulty hard --budget 20000 --seed 3");
    assert_eq!(failure, (1, String::new(), "bat-hollow: no win found\n".into()));
}

#[test]
fn solve_refuses_a_kind_that_is_not_on_offer() {
    let (status, _, message) = run("solve millpond --only canon");
    assert!(status == 1 && message.contains("did you mean \"cannon\"?"), "{message}");
    assert_eq!(run("solve first-steps --only cannon").0, 1);
}

#[test]
fn the_daily_map_is_the_one_whose_number_is_the_date() {
    let (status, level, _) = run("generate --date 2028-02-29 --plan daily-plan.json");
    assert_eq!((status, &level), (0, &run("generate --seed 20280229").1));
    fs::write(folder().join("daily.json"), level).unwrap();
    assert!(run("simulate daily.json --plan daily-plan.json --summary").1.contains("result won"));
}

#[test]
fn generate_needs_one_number_or_one_real_date() {
    let dates = ["2027-02-29", "2027-13-01", "2027-1-02", "20270102", "2027-01-00"];
    let others = ["generate", "generate --seed 1 --date 2027-01-02", "generate --seed x"].map(String::from);
    for arguments in dates.map(|date| format!("generate --date {date}")).into_iter().chain(others) {
        assert_eq!(run(&arguments).0, 2, "{arguments}");
    }
}

#[test]
fn balance_prints_a_row_for_each_level_and_can_keep_the_plans() {
    let (status, table, _) = run("balance one-pad --budget 9000 --plans kept");
    let row: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((status, row.join(" ").as_str()), (0, "one-pad 2 2 2 2 2 2 lost 100% 2 0:08 pad"));
    assert!(run("simulate one-pad --plan kept/one-pad/frugal.json --summary").1.contains("result won"));
}
