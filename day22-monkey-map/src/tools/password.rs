//! From a password back to a place.

use aoc_common::{Direction, Point};

use crate::{Notes, Pose};

/// What counting from 0 may take off a password.
pub(crate) const MISCOUNTS: [i64; 4] = [0, 4, 1000, 1004];

/// Where a walker with this password stands, on a map that is under 250 tiles wide.
pub(crate) fn decode(password: i64) -> Pose {
    let point = Point::new(password.rem_euclid(1000) / 4 - 1, password.div_euclid(1000) - 1);
    Pose { point, facing: Direction::ALL[password.rem_euclid(4) as usize] }
}

/// Whether a number is the password of some place on the page, even if it counts from 0.
pub(crate) fn is_plausible(notes: &Notes, number: i64) -> bool {
    let on_map =
        |miscount: &i64| notes.tile(decode(number.saturating_add(*miscount)).point).is_some();
    let last = Pose { point: notes.size(), facing: Direction::Up }.password();
    MISCOUNTS.iter().any(on_map) || notes.size().x >= 250 && (1000..last).contains(&number)
}
