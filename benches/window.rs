//! How soon the desktop game shows its first picture, and what it costs while still.
//!
//! Run with `cargo bench --bench window`, on Linux with Xvfb.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const LINES: [&str; 6] =
    ["", "play one-pad", "play frost-giant", "play largest.json", "edit", "edit largest.json"];
const TRIES: usize = 7;
const REST: Duration = Duration::from_secs(5);

/// A process that ends with its handle.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    /// Xvfb keeps the screen's pixels at the end of this file, four bytes each.
    screen: File,
    _server: Process,
}

impl Display {
    fn start(folder: &Path) -> std::io::Result<Display> {
        let mut server = Process(
            Command::new("Xvfb")
                .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -nocursor -fbdir".split(' '))
                .arg(folder)
                .stdout(Stdio::piped())
                .spawn()?,
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().expect("a pipe")).read_line(&mut number)?;
        let screen = File::open(folder.join("Xvfb_screen0"))?;
        Ok(Display { name: format!(":{}", number.trim()), screen, _server: server })
    }

    /// Waits until the middle row of the screen has a picture on it, or has none.
    fn wait_for(&mut self, picture: bool) {
        let (mut row, began) = ([0; 4 * 1280], Instant::now());
        loop {
            self.screen.seek(SeekFrom::End(-360 * row.len() as i64)).expect("a whole screen");
            self.screen.read_exact(&mut row).expect("a whole screen");
            if row.chunks(4).any(|pixel| *pixel != row[..4]) == picture {
                return;
            }
            assert!(began.elapsed() < Duration::from_secs(30), "the screen never changed");
            sleep(Duration::from_millis(1));
        }
    }

    /// The game, with no sound card and its data in `folder`, and how long its first picture took.
    fn open(&mut self, folder: &Path, line: &str) -> (Process, Duration) {
        self.wait_for(false);
        let mut command = Command::new(env!("CARGO_BIN_EXE_onepad"));
        command.args(line.split_whitespace()).current_dir(folder).env_clear().env("DISPLAY", &self.name);
        command.env("HOME", folder).env("ALSA_CONFIG_PATH", "/dev/null");
        let began = Instant::now();
        let game = Process(command.spawn().expect("the program starts"));
        self.wait_for(true);
        (game, began.elapsed())
    }
}

/// The processor time of all its threads so far.
fn work(Process(child): &Process) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).expect("a running process");
    let texts = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    texts.filter_map(|text| text.split(' ').next()?.parse().ok()).map(Duration::from_nanos).sum()
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut display = match Display::start(folder.path()) {
        Ok(display) => display,
        Err(cause) => return eprintln!("The window is not measured, because Xvfb did not start: {cause}"),
    };
    fs::write(folder.path().join("largest.json"), include_str!("largest.json")).expect("a writable folder");
    for line in LINES {
        let mut times = [(); TRIES].map(|()| display.open(folder.path(), line).1);
        times.sort();
        let (game, _) = display.open(folder.path(), line);
        sleep(REST);
        let before = work(&game);
        sleep(REST);
        let share = 100.0 * (work(&game) - before).div_duration_f64(REST);
        println!(
            "onepad {line:20} first picture {:4} ms, then {share:.2}% of a core",
            times[TRIES / 2].as_millis()
        );
    }
}
