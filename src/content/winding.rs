//! Seeded roads that wind across a board.

use super::random::Random;

/// A road from the left edge to the right edge of a board of at least 3 × 5, as `[row, col]` corners.
///
/// It runs between junctions that are two cells apart, so it never touches itself and always
/// leaves ground to build on between its stretches.
pub fn winding_path(rows: u32, cols: u32, random: &mut Random) -> Vec<[u32; 2]> {
    let lattice = [((rows - 1) / 2) as usize, ((cols - 1) / 2) as usize];
    let wanted = lattice[0] * lattice[1] * random.between(55, 75) as usize / 100;
    let walks = (0..24).map(|_| walk(lattice, random));
    let best = walks.min_by_key(|walk| walk.len().abs_diff(wanted)).expect("there were 24 walks");

    let top = 1 + random.between(0, (rows - 1) % 2);
    let cells: Vec<[u32; 2]> =
        best.iter().map(|&[row, col]| [top + 2 * row as u32, 1 + 2 * col as u32]).collect();
    let mut corners = vec![[cells[0][0], 0]];
    for &cell in cells.iter().chain([&[cells[cells.len() - 1][0], cols - 1]]) {
        if let [.., before, last] = corners[..]
            && (before[0] == last[0] && last[0] == cell[0] || before[1] == last[1] && last[1] == cell[1])
        {
            corners.pop();
        }
        corners.push(cell);
    }
    corners
}

/// A random depth-first walk from the first column to the last, with its dead ends backed out of.
fn walk([rows, cols]: [usize; 2], random: &mut Random) -> Vec<[usize; 2]> {
    let mut walk = vec![[random.below(rows), 0]];
    let goal = [random.below(rows), cols - 1];
    let mut visited = vec![false; rows * cols];
    while let Some(&[row, col]) = walk.last().filter(|&&here| here != goal) {
        visited[row * cols + col] = true;
        let neighbors =
            [[row.wrapping_sub(1), col], [row + 1, col], [row, col.wrapping_sub(1)], [row, col + 1]];
        let is_open = |&[row, col]: &[usize; 2]| row < rows && col < cols && !visited[row * cols + col];
        match random.pick(&neighbors.into_iter().filter(is_open).collect::<Vec<_>>()) {
            Some(next) => walk.push(next),
            None => drop(walk.pop()),
        }
    }
    walk
}
