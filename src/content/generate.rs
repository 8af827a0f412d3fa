//! Draws a random level from a number.
//!
//! People trade these numbers, so what a number gives is frozen: nothing here reads the catalog,
//! and any change to the choices below needs a new [`GENERATOR_VERSION`].

use super::ground::Region;
use super::random::Random;
use super::winding::winding_path;
use crate::format::{Decimal, Json};

/// Stands in each generated level's description, next to its number.
pub const GENERATOR_VERSION: u32 = 1;

const ROWS: usize = 9;
const COLS: usize = 14;
const WAVES: u32 = 10;
/// Marks the road while terrain is placed.
const ROAD: u8 = b'#';

/// For each region, the first words of its names.
const MOODS: [&str; 3] = [
    "Clover Barley Foxglove Lark Honey Bramble Poppy Hazel",
    "Heron Misty Eel Sunken Willow Newt Murky Lantern",
    "Frozen Raven Wolf Silent Winter Pine Glimmer Howling",
];
const PLACES: &str = "Hollow Reach Crossing Trail Bend Watch Vale Way";

/// Each enemy, the first wave that it may join, its threat (a goblin is 10) and the most in a group.
const CAST: [(&str, u32, u32, u32); 12] = [
    ("goblin", 0, 10, 40),
    ("runner", 1, 12, 30),
    ("swarm", 1, 4, 60),
    ("bat", 3, 30, 12),
    ("knight", 3, 45, 20),
    ("warden", 3, 35, 20),
    ("slime", 3, 45, 20),
    ("thief", 4, 35, 12),
    ("mole", 4, 45, 16),
    ("troll", 5, 170, 12),
    ("shaman", 6, 70, 5),
    ("drummer", 6, 80, 4),
];
/// For each region, its boss and the share of its HP that suits a level this short.
const BOSSES: [(&str, u32); 3] = [("king", 70), ("witch", 50), ("giant", 20)];

/// The level file that `seed` gives, short of any proof that it can be won.
pub fn random_level(seed: u64) -> Json {
    let random = &mut Random::new(seed);
    let region = random.below(Region::NAMED.len());
    let mut word = |words: &'static str| words.split(' ').nth(random.below(8)).unwrap_or_default();
    let name = format!("{} {}", word(MOODS[region]), word(PLACES));
    Json::object()
        .with("format", 1)
        .with("name", name.as_str())
        .with(
            "description",
            format!("Map {seed}, from version {GENERATOR_VERSION} of the generator.").as_str(),
        )
        .with("region", Region::NAMED[region].0)
        .with("board", board(region, random))
        .with("coins", 300)
        .with("lives", 20)
        .with("waves", waves(region, random))
}

type Cells = [[u8; COLS]; ROWS];

fn board(region: usize, random: &mut Random) -> Json {
    let mut path = winding_path(ROWS as u32, COLS as u32, random);
    if random.chance(30) {
        path.reverse();
    }
    let mut cells = [[b'.'; COLS]; ROWS];
    for run in path.windows(2) {
        let span =
            |axis: usize| run[0][axis].min(run[1][axis]) as usize..=run[0][axis].max(run[1][axis]) as usize;
        cells[span(0)].iter_mut().for_each(|row| row[span(1)].fill(ROAD));
    }
    if random.chance([50, 90, 30][region]) {
        river(&mut cells, random);
    }
    for letter in ["~TTTTRH", "~~~TTTH", "RRTTTTH"][region].bytes() {
        let size = match letter {
            b'H' => 1,
            b'R' => 3,
            _ => 8,
        };
        clump(&mut cells, letter, size, random);
    }
    let letter = |&cell: &u8| if cell == ROAD { '.' } else { char::from(cell) };
    let terrain = cells.iter().map(|row| Json::from(row.iter().map(letter).collect::<String>().as_str()));
    Json::object()
        .with("rows", ROWS as u32)
        .with("cols", COLS as u32)
        .with("paths", Json::from_iter([Json::from_iter(path.into_iter().map(Json::from_iter))]))
        .with("terrain", Json::from_iter(terrain))
}

/// Runs from top to bottom between the road's columns, so that the road crosses it and never follows it.
fn river(cells: &mut Cells, random: &mut Random) {
    let col = 2 * random.between(2, 5) as usize;
    for row in cells.iter_mut() {
        row[col] = b'~';
    }
    for row in [0, ROWS - 1] {
        let bank = &mut cells[row][col - 1 + 2 * random.below(2)];
        if *bank != ROAD {
            *bank = b'~';
        }
    }
}

/// Wanders from a cell far from the road, which leaves most of the good sites open.
fn clump(cells: &mut Cells, letter: u8, size: u32, random: &mut Random) {
    let crowding = |&(row, col): &(usize, usize)| {
        let around = cells[row.saturating_sub(1)..ROWS.min(row + 2)].iter();
        around
            .flat_map(|cells| &cells[col.saturating_sub(1)..COLS.min(col + 2)])
            .filter(|&&cell| cell != b'.')
            .count()
    };
    let starts = (0..8).map(|_| (random.below(ROWS), random.below(COLS)));
    let (mut row, mut col) = starts.min_by_key(crowding).unwrap_or_default();
    for _ in 0..size {
        if cells[row][col] == b'.' {
            cells[row][col] = letter;
        }
        let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][random.below(4)];
        let next =
            (row.saturating_add_signed(down).min(ROWS - 1), col.saturating_add_signed(right).min(COLS - 1));
        if [b'.', letter].contains(&cells[next.0][next.1]) {
            (row, col) = next;
        }
    }
}

fn waves(region: usize, random: &mut Random) -> Json {
    let mut threat = 90;
    let wave = |wave: u32| {
        // Every fourth wave is a rest, with one kind of enemy and less of it.
        let kinds = if wave.is_multiple_of(4) { 1 } else { 2 + wave / 6 };
        let share = threat / kinds.max(1 + u32::from(wave > 0));
        let mut groups = Vec::new();
        let mut choices: Vec<usize> = (0..CAST.len()).filter(|&kind| CAST[kind].1 <= wave).collect();
        for place in 0..kinds {
            let (enemy, _, each, most) = CAST[choices.remove(random.below(choices.len()))];
            let count = (share / each).clamp(1, most);
            let every = Decimal::exact(100 * i64::from((random.between(120, 200) / count).clamp(2, 40)));
            let group = Json::object().with("enemy", enemy).with("count", count);
            groups.push(group.with("start", 6 * place).with("every", every));
        }
        if wave == WAVES - 1 && random.chance(50) {
            let (boss, hp_percent) = BOSSES[region];
            groups[0] = Json::object().with("enemy", boss).with("count", 1).with("hp_percent", hp_percent);
        }
        threat += 30 + threat / 4;
        Json::object().with("bonus", 40 + 20 * wave).with("groups", Json::from_iter(groups))
    };
    (0..WAVES).map(wave).collect()
}
