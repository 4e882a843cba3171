//! The detectors against a plain list of visited states.

use std::ops::ControlFlow;

use aoc_common::cycle::{Brent, Cycle, Stop, advance, brent, floyd, hashed};

/// Every shape of a tail and a loop up to 20 states each.
fn shapes() -> impl Iterator<Item = Cycle> {
    (0..20).flat_map(|start| (1..20).map(move |length| Cycle { start, length }))
}

fn next(shape: Cycle, state: u64) -> u64 {
    if state + 1 == shape.start + shape.length { shape.start } else { state + 1 }
}

#[test]
fn each_detector_finds_the_earliest_cycle_in_the_textbook_number_of_steps() {
    for shape @ Cycle { start, length } in shapes() {
        let calls = std::cell::Cell::new(0);
        let step = |state: &mut u64| {
            calls.set(calls.get() + 1);
            *state = next(shape, *state);
        };
        assert_eq!(hashed(&mut 0, 1000, |&state| state, step), Ok(shape));
        assert_eq!(calls.take(), start + length);

        assert_eq!(brent(&0, 1000, step), Ok(shape));
        let last_jump = (start + 1).max(length).next_power_of_two() - 1;
        assert_eq!(calls.get(), last_jump + 2 * length + 2 * start);
        assert!(calls.take() < 4 * (start + length));

        assert_eq!(floyd(&0, 1000, step), Ok(shape));
        assert_eq!(calls.get(), 3 * start.max(1).next_multiple_of(length) + 2 * start + length);
        assert!(calls.take() <= 5 * start + 4 * length);
    }
}

#[test]
fn a_detector_counts_in_its_callers_steps_and_goes_on_after_a_repeat() {
    let mut detector = Brent::default();
    let shown = [(5, 'a'), (9, 'a'), (10, 'b'), (20, 'b'), (21, 'a'), (30, 'b'), (34, 'b')];
    let laps = shown.map(|(steps, state)| detector.record(steps, &state));
    let lap = |start, length| Some(Cycle { start, length });
    assert_eq!(laps, [None, lap(5, 4), None, None, None, lap(20, 10), lap(20, 14)]);
}

#[test]
fn advance_is_right_before_at_and_after_the_start() {
    for shape in shapes() {
        let mut expected = 0;
        for steps in 0..100 {
            let mut state = 0;
            assert_eq!(
                advance(&mut state, steps, steps, |state| *state = next(shape, *state)),
                Ok(())
            );
            assert_eq!((state, shape.earliest(steps)), (expected, expected));
            expected = next(shape, expected);
        }
    }
}

#[test]
fn the_budget_ends_a_search_with_no_cycle() {
    let mut calls = 0;
    let mut count = |n: &mut u64| {
        calls += 1;
        *n += 1;
    };
    assert_eq!(brent(&0, 50, &mut count), Err(Stop::OutOfBudget));
    assert_eq!(floyd(&0, 50, &mut count), Err(Stop::OutOfBudget));
    assert_eq!(hashed(&mut 0, 50, |&n| n, &mut count), Err(Stop::OutOfBudget));
    assert_eq!(advance(&mut 0, 51, 50, &mut count), Err(Stop::OutOfBudget));
    assert_eq!(calls, 200);
}

#[test]
fn a_simulation_that_ends_is_not_a_cycle() {
    for steps in 0..10 {
        let step = |n: &mut u64| {
            if *n == steps {
                return ControlFlow::Break(());
            }
            *n += 1;
            ControlFlow::Continue(())
        };
        let halted = Stop::Halted { steps };
        assert_eq!(brent(&0, 99, step), Err(halted));
        assert_eq!(floyd(&0, 99, step), Err(halted));
        assert_eq!(hashed(&mut 0, 99, |&n| n, step), Err(halted));
        assert_eq!(advance(&mut 0, 50, 99, step), Err(halted));
    }
}
