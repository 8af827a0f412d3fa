//! A short level for scenarios: two bows beside its road win it, and with no towers the last wave is lost.

use onepad::app::{Launch, Stimulus};
use onepad::content::{Level, Plan, Replay, Stop};
use onepad::run::Stage;
use onepad::sim::Game;
use onepad::store::{Profile, Record, Storage};
use onepad::ui::{Device, Rect, Role, Vec2, vec2};

use crate::driver::Driver;

pub const LANE: &str = include_str!("lane.json");
/// Beside the road, as `[row, column]` on the screen, from 1.
pub const GOOD_CELLS: [[u32; 2]; 2] = [[2, 5], [4, 6]];

impl Driver {
    pub fn lane() -> Driver {
        Driver::file(LANE)
    }

    /// The lane with an id, so that its result is recorded.
    pub fn counted_lane() -> Driver {
        let mut game = Driver::title();
        game.continue_lane_as("lane");
        game
    }

    /// Only a saved game can bring its own level and an id, so this stores one and continues it.
    pub fn continue_lane_as(&mut self, id: &str) {
        let level = Level::read("lane.json", LANE).unwrap();
        let (stop, plan) = (Stop::of(&Game::new(level.rules.clone())), Plan { orders: Vec::new() });
        let replay = Replay { id: Some(id.into()), assisted: false, level, plan, stop };
        self.platform.write("game-1", &replay.to_json().to_string()).unwrap();
        self.send(Stimulus::StorageChanged);
        self.click("Continue");
    }

    /// Another window on the same storage. This one is not told, as in a crash.
    pub fn reopen(&self) -> Driver {
        Driver::launch(&self.platform, Launch::Title)
    }

    pub fn stored_record(&self) -> Record {
        Profile::open(Box::new(self.platform.clone())).progress().record("lane")
    }

    /// What the board's cursor says, and its square.
    pub fn cursor(&self) -> (&str, Rect) {
        let node = self.nodes().iter().find(|node| node.role == Role::Cursor).expect("a board");
        (&node.label, node.rect)
    }

    /// The middle of a cell, worked out from where the cursor says that it is.
    pub fn cell(&self, [row, column]: [u32; 2]) -> Vec2 {
        let (words, square) = self.cursor();
        let mut numbers = words.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<f32>);
        let (own_row, own_column) = (numbers.next().unwrap(), numbers.next().unwrap());
        square.center() + vec2(column as f32 - own_column, row as f32 - own_row) * square.w
    }

    pub fn tap_cell(&mut self, device: Device, cell: [u32; 2]) {
        self.tap_at(device, self.cell(cell));
    }

    pub fn defend(&mut self) {
        GOOD_CELLS.into_iter().for_each(|cell| self.tap_cell(Device::Mouse, cell));
        assert_eq!(self.towers(), 2);
    }

    pub fn towers(&self) -> usize {
        self.run().game().towers().len()
    }

    pub fn play_wave(&mut self) {
        self.type_text("n");
        self.wait_until(|game| game.run().stage() != Stage::Running);
    }

    /// Plays every wave that is left, and waits for the report.
    pub fn finish(&mut self) {
        self.wait_until(|game| game.run().stage() != Stage::Running);
        while self.run().stage() == Stage::Ready {
            self.play_wave();
        }
        self.wait_until(|game| game.dialog().is_some());
    }
}
