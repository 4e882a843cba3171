//! A guard turns right at obstacles. Where would one more obstacle trap her in a loop?

use std::ops::ControlFlow;

use aoc_common::cycle::{Stop, brent, floyd};
use aoc_common::{Direction, Grid, InputError, Point};

const HALL: &str = "\
.#.....
.....#.
.......
#......
.^...#.
....#..
";

#[derive(Clone, Copy, PartialEq)]
struct Guard {
    at: Point,
    facing: Direction,
}

fn patrol(hall: &Grid<char>, guard: &mut Guard) -> ControlFlow<()> {
    match hall.get(guard.at + guard.facing) {
        None => return ControlFlow::Break(()),
        Some('#') => guard.facing = guard.facing.turn_right(),
        Some(_) => guard.at += guard.facing,
    }
    ControlFlow::Continue(())
}

/// She loops if she takes more steps than there are states.
fn steps_to_leave_by_brute_force(hall: &Grid<char>, mut guard: Guard) -> Option<u64> {
    (0..=4 * hall.cells().len() as u64).find(|_| patrol(hall, &mut guard).is_break())
}

fn main() -> Result<(), InputError> {
    let hall = Grid::parse(HALL, |c| ".#^".contains(c).then_some(c))?;
    let at = hall.points().find(|&at| hall[at] == '^').expect("the hall has a guard");
    let guard = Guard { at, facing: Direction::Up };
    assert_eq!(brent(&guard, 2, |guard| patrol(&hall, guard)), Err(Stop::OutOfBudget));

    let (mut loops, mut exits) = (0, 0);
    for obstacle in hall.points().filter(|&at| hall[at] == '.') {
        let mut hall = hall.clone();
        hall[obstacle] = '#';
        let outcome = brent(&guard, 10_000, |guard| patrol(&hall, guard));
        assert_eq!(outcome, floyd(&guard, 10_000, |guard| patrol(&hall, guard)));
        match (outcome, steps_to_leave_by_brute_force(&hall, guard)) {
            (Ok(_), None) => loops += 1,
            (Err(Stop::Halted { steps }), Some(expected)) if steps == expected => exits += 1,
            disagreement => panic!("{disagreement:?}"),
        }
    }
    assert!(loops > 0 && exits > 0);
    println!("{loops} places trap the guard, and {exits} let her leave.");
    Ok(())
}
