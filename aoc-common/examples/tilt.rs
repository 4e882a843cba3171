//! Tilts a tray of rolling stones north, west, south and east, a billion times over.

use aoc_common::cycle::{advance, hashed};
use aoc_common::{Direction, Grid, Point};

const TRAY: &str = "\
O..#...O.
.O...#..O
#..O.O...
..#...O#.
O...O....
";

/// Rolls every stone up, and turns the tray so that the next side is on top.
fn tilt_and_turn(tray: &mut Grid<char>) {
    for mut stone in tray.points() {
        while tray[stone] == 'O' && tray.get(stone + Direction::Up) == Some(&'.') {
            tray[stone] = '.';
            stone += Direction::Up;
            tray[stone] = 'O';
        }
    }
    *tray = tray.rotate_right();
}

fn spin(tray: &mut Grid<char>) {
    (0..4).for_each(|_| tilt_and_turn(tray));
}

/// Nudges stones one cell at a time, without turning the tray.
fn spin_by_brute_force(tray: &mut Grid<char>) {
    for way in [Direction::Up, Direction::Left, Direction::Down, Direction::Right] {
        let can_roll =
            |tray: &Grid<char>, at: Point| tray[at] == 'O' && tray.get(at + way) == Some(&'.');
        while let Some(stone) = tray.points().find(|&at| can_roll(tray, at)) {
            (tray[stone], tray[stone + way]) = ('.', 'O');
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let first = Grid::parse(TRAY, |c| "O.#".contains(c).then_some(c))?;
    let after = |spins| {
        let mut tray = first.clone();
        advance(&mut tray, spins, 10_000, spin).map(|()| tray)
    };

    let mut seen = vec![first.clone()];
    for spins in 0..200 {
        let mut tray = seen[spins].clone();
        assert_eq!(after(spins as u64)?, tray);
        spin_by_brute_force(&mut tray);
        seen.push(tray);
    }

    let cycle = hashed(&mut first.clone(), 10_000, Grid::clone, spin)?;
    let last = after(1_000_000_000)?;
    assert_eq!(last, seen[cycle.earliest(1_000_000_000) as usize]);
    print!("{cycle:?}. After a billion spins:\n{last}");
    Ok(())
}
