//! From a password back to a place.

use aoc_common::{Direction, Point};

use crate::{Notes, Pose, Tile};

/// What counting from 0 may take off a password.
const MISCOUNTS: [i64; 4] = [0, 4, 1000, 1004];
/// From this width on, a password does not give one place.
pub(crate) const WIDE: i64 = 250;

/// Where a walker with this password stands, on a map that is not [`WIDE`].
pub(crate) fn decode(password: i64) -> Pose {
    let point = Point::new(password.rem_euclid(1000) / 4 - 1, password.div_euclid(1000) - 1);
    Pose { point, facing: Direction::ALL[password.rem_euclid(4) as usize] }
}

/// Whether a number is the password of some place on the page, even if it counts from 0.
pub(crate) fn is_plausible(notes: &Notes, number: i64) -> bool {
    let on_map =
        |miscount: &i64| notes.tile(decode(number.saturating_add(*miscount)).point).is_some();
    let last = Pose { point: notes.size(), facing: Direction::Up }.password();
    MISCOUNTS.iter().any(on_map) || notes.size().x >= WIDE && (1000..last).contains(&number)
}

/// A sentence that says where a password stands.
pub(crate) fn place(notes: &Notes, password: i64) -> String {
    let stands = decode(password);
    match notes.tile(stands.point) {
        _ if notes.size().x >= WIDE => "On a map this wide, a password gives no one place.".into(),
        Some(Tile::Open) => format!("That password stands at {stands}."),
        Some(Tile::Wall) => format!("That password stands at {stands}, which is a wall."),
        None => format!("That password stands at {stands}, which is off the map."),
    }
}
