//! Each condition of the two proofs, with a lap that meets all the others and must be refused.
//!
//! The search rarely suggests such laps, so they are put to the proofs directly.

use super::{proof::Proof, well};
use crate::simulation::chamber::Chamber;
use crate::{jets::Jets, rock::Rock, shape::Shape};

/// A bottomless well, which is proved on the lap from round 34 to round 55.
const WELL: &str = ">><><><>>><<";

fn chamber(jets: &str, rounds: usize) -> Chamber {
    let mut chamber = Chamber::new(Jets::parse(jets).unwrap());
    (0..rounds).for_each(|_| chamber.run(1));
    chamber
}

fn flipped(jets: &str, copies: usize, index: usize) -> String {
    let mut jets = jets.repeat(copies);
    jets.replace_range(index..=index, if jets.as_bytes()[index] == b'<' { ">" } else { "<" });
    jets
}

#[track_caller]
fn plain_proof_refuses(jets: &str, from: usize, to: usize) {
    assert!(Proof::of_lap(&chamber(jets, to), from).is_none());
}

#[track_caller]
fn well_proof_refuses(jets: &str, from: usize, to: usize) {
    assert!(well::prove(&chamber(jets, to), from).is_none());
}

#[test]
fn both_proofs_accept_a_true_lap() {
    assert!(Proof::of_lap(&chamber(crate::EXAMPLE, 12), 5).is_some());
    assert!(well::prove(&chamber(WELL, 55), 34).is_some());
}

#[test]
fn the_next_jet_must_be_the_same() {
    plain_proof_refuses("<>>>", 1, 2);
    well_proof_refuses("<>>>", 1, 2);
}

#[test]
fn the_rows_must_be_the_same() {
    plain_proof_refuses(">><<", 1, 2);
    well_proof_refuses("<<><<><>>>><", 8, 9);
}

#[test]
fn rows_are_compared_down_to_the_lowest_rock() {
    plain_proof_refuses("<>><><<<", 1, 2);
}

#[test]
fn the_lowest_rock_may_come_late_in_the_lap() {
    plain_proof_refuses("<>><<<<>>>", 1, 4);
}

#[test]
fn the_row_that_a_rock_rests_on_is_compared() {
    plain_proof_refuses("><<<>>", 0, 1);
    well_proof_refuses("><<<<>><<<>>><><>", 6, 7);
}

#[test]
fn the_earlier_rows_are_compared_without_the_rocks_that_came_later() {
    plain_proof_refuses(">>>>><<<<>><>><>>>>>>>><", 1, 8);
}

#[test]
fn rows_that_are_not_stored_are_not_equal() {
    let rows = chamber(WELL, 1).rows;
    assert!(rows.stand_again_in(&rows, 0..4, 0));
    assert!(!rows.stand_again_in(&rows, -50..-40, 1));
}

/// In turn, these fall short by the top's rise, by the floor's, and by a rock's height.
#[test]
fn a_shaft_must_be_long_enough() {
    for (from, to) in [(18, 36), (23, 41), (25, 43)] {
        well_proof_refuses("<>><>><<<>><<<>>", from, to);
    }
}

#[test]
fn a_shaft_must_gain_a_whole_number_of_jet_patterns() {
    well_proof_refuses(&flipped(">><><<<>>><>>>", 6, 10), 52, 79);
}

#[test]
fn a_shaft_must_rise_with_the_floor() {
    well_proof_refuses("<>><<>><>>><>><<>>><<>", 19, 31);
}

#[test]
fn every_row_from_the_floor_of_the_well_to_the_top_is_compared() {
    let proved = chamber(WELL, 55);
    let floor = proved.sunk_since(34).map(|rock| rock.row).min().unwrap();
    for row in floor - 1..proved.height as u64 {
        let mut changed = proved.clone();
        changed.rows.toggle(Rock { shape: Shape::Bar, column: 1, row });
        assert!(well::prove(&changed, 34).is_none(), "row {row}");
    }
}

/// No pattern is known to fail this condition alone. So the lap is given other jets, which meet
/// every condition but take a rock out of its column partway down the shaft.
#[test]
fn a_rock_must_keep_its_column_through_the_rows_that_a_shaft_gains() {
    let mut chamber = chamber(WELL, 55);
    chamber.jets = Jets::parse(&flipped(WELL, 2, 10)).unwrap();
    assert!(well::prove(&chamber, 34).is_none());
}

#[test]
fn every_front_must_rise_and_none_faster_than_the_top() {
    let stays_in_its_row = chamber(">>>>><><>><<", 3);
    assert!(well::bands(&stays_in_its_row, 2).is_none());
    let outruns_the_top = chamber("<>><<<<>>>", 4);
    assert!(well::bands(&outruns_the_top, 3).is_none());
    assert!(well::bands(&chamber("<>><<<<>>>", 6), 3).is_some());
}

#[test]
fn shortest_period_agrees_with_trying_every_shift() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let items: Vec<bool> = (0..rng.usize(1..12)).map(|_| rng.bool()).collect();
        let expected = (1..).find(|&shift| items[shift..] == items[..items.len() - shift]);
        assert_eq!(Some(well::shortest_period(&items)), expected);
    }
}
