//! A solver as people write them, with a table of wraps, in which faults can be planted. It shares
//! nothing with the crate's model of mistakes.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::BTreeMap;

use super::oracle::{Moved, Oracle, STEPS, State};

/// A seam is given by its number, from 0 to 13.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Reversed(usize),
    Shifted(usize),
    /// It leads where the next seam does.
    Destination(usize),
    Facing(usize),
    /// Every crossing keeps the facing.
    KeepsFacing,
    LastDistanceDropped,
    Scores([i64; 4]),
    NegativeFacing,
    Trimmed,
    WallBehindWrap,
    BlockedWrapTurns,
    NoWrap,
    InnerCorner,
    FlatWrap,
    CountedFrom0,
    StaleFacing,
    FaceCoordinates,

    // The rest are none of the known mistakes.
    /// A move of exactly this many steps takes one fewer.
    Stumbles(u64),
    WallSkipsTurn,
    BouncesOffWall,
    WrapEndsMove,
    WrapCostsNothing,
    TurnsSwapped,
    StartsFacingDown,
    RowAndColumnSwapped,
    RowTimes100,
    DigitsAddUp,
    /// A wrap's facing lasts only until the move ends.
    FacingReverts,
    JumpsWallBehindWrap,
    NoWallsGoingUp,
    /// The last tile of each seam acts as a wall.
    LastTileBlocked,
    /// The step down from the first face to the one below also goes a tile to the left.
    InnerEdgeShifts,
    /// After a wrap, the rest of the move goes the old way.
    KeepsStep,
    StartsAtEndOfPart1,
    StepTooMany,
    /// A wrap looks for a wall where it would arrive in part 1, too.
    FlatWallBlocks,
    /// The password puts the last face a face too high.
    LastFaceMisplaced,
    /// The walls of the third face are read with rows and columns swapped.
    FaceTransposed,
    /// Only the first wrap of a path changes the facing.
    TurnsOnce,
    /// A left turn from facing right stops at 0.
    LeftTurnClamped,
    DistanceCapped(u64),
    TurnsSwappedOnLastFace,
}

/// Each seam's tiles, with their facing, by face and then facing.
pub(crate) fn seams(map: &Oracle) -> Vec<Vec<State>> {
    let mut seams = BTreeMap::<_, Vec<State>>::new();
    for &(row, column) in map.tiles.keys() {
        for (facing, (down, right)) in STEPS.into_iter().enumerate() {
            if !map.tiles.contains_key(&(row + down, column + right)) {
                let face = ((row - 1) / map.side, (column - 1) / map.side);
                seams.entry((face, facing)).or_default().push((row, column, facing));
            }
        }
    }
    seams.into_values().collect()
}

fn wraps(map: &Oracle, part: u8, faults: &[Fault]) -> BTreeMap<State, State> {
    let (seams, mut table) = (seams(map), BTreeMap::new());
    let part = if faults.contains(&Fault::FlatWrap) { 1 } else { part };
    for (number, seam) in seams.iter().enumerate() {
        let has = |fault: fn(usize) -> Fault| faults.contains(&fault(number));
        let copied = if has(Fault::Destination) { &seams[(number + 1) % 14] } else { seam };
        let mut entries: Vec<State> = copied.iter().map(|&edge| map.wrap(part, edge)).collect();
        if has(Fault::Reversed) {
            entries.reverse();
        }
        for (&edge, mut entry) in seam.iter().zip(entries) {
            if has(Fault::Shifted) {
                *if entry.2 % 2 == 0 { &mut entry.0 } else { &mut entry.1 } += 1;
            }
            if has(Fault::Facing) {
                entry.2 = (entry.2 + 1 + number % 3) % 4;
            }
            if faults.contains(&Fault::KeepsFacing) {
                entry.2 = edge.2;
            }
            table.insert(edge, entry);
        }
    }
    table
}

/// Each move and the password, or `None` for a crash.
pub(crate) fn run(text: &str, part: u8, faults: &[Fault]) -> Option<(Vec<Moved>, i64)> {
    let has = |fault| faults.contains(&fault);
    let whole = Oracle::new(text)?;
    let map = Oracle::new(if has(Fault::Trimmed) { text.trim() } else { text })?;
    let table = wraps(if part == 1 { &map } else { &whole }, part, faults);
    let ahead = |(row, column, facing): State| (row + STEPS[facing].0, column + STEPS[facing].1);
    let by_place_off_the_map: BTreeMap<_, _> =
        table.iter().map(|(&edge, &entry)| (ahead(edge), entry)).collect();

    let (mut state, mut moves, mut signed) = (map.start(), Vec::<Moved>::new(), 0);
    if has(Fault::StartsFacingDown) {
        state.2 = 1;
    }
    if has(Fault::StartsAtEndOfPart1) {
        state = map.run(1).0.last()?.to;
    }
    let (mut was_blocked, mut has_wrapped, mut began) = (false, false, state.2);
    let spaced = map.path.replace('L', " L ").replace('R', " R ");
    let mut tokens: Vec<&str> = spaced.split_whitespace().collect();
    if has(Fault::LastDistanceDropped) {
        tokens.truncate(tokens.len() / 2 * 2);
    }
    for token in tokens {
        let Ok(mut distance) = token.parse::<u64>() else {
            let is_right = (token == "R")
                != (has(Fault::TurnsSwapped)
                    || has(Fault::TurnsSwappedOnLastFace) && state.0 > 3 * map.side);
            let is_clamped = has(Fault::LeftTurnClamped) && !is_right && state.2 == 0;
            if !(is_clamped || was_blocked && has(Fault::WallSkipsTurn)) {
                signed = (signed + if is_right { 1 } else { -1 }) % 4;
                state.2 = (state.2 + if is_right { 1 } else { 3 }) % 4;
            }
            moves.last_mut()?.turned = state.2;
            continue;
        };
        if has(Fault::DigitsAddUp) {
            distance = distance / 10 + distance % 10;
        }
        distance += u64::from(has(Fault::StepTooMany));
        distance -= u64::from(has(Fault::Stumbles(distance)));
        if let [Fault::DistanceCapped(most)] = *faults {
            distance = distance.min(most);
        }
        (was_blocked, began) = (false, state.2);
        while distance > 0 {
            distance -= 1;
            let stepping = if has(Fault::KeepsStep) { (state.0, state.1, began) } else { state };
            let (row, column) = ahead(stepping);
            let wraps = !map.tiles.contains_key(&(row, column));
            let mut next = match wraps {
                false => (row, column, state.2),
                true if has(Fault::NoWrap) => break,
                true if has(Fault::InnerCorner) => *by_place_off_the_map.get(&(row, column))?,
                true => table.get(&stepping).copied().unwrap_or_else(|| map.wrap(1, state)),
            };
            let is_wall = |(row, column, _): State| map.tiles.get(&(row, column)) == Some(&'#');
            let along = [state.0, state.1][state.2 % 2];
            if wraps && has(Fault::LastTileBlocked) && along % map.side == 0
                || wraps && has(Fault::FlatWallBlocks) && is_wall(map.wrap(1, state))
            {
                break;
            }
            if wraps && has(Fault::JumpsWallBehindWrap) && is_wall(next) {
                (next.0, next.1) = ahead(next);
            }
            if has(Fault::InnerEdgeShifts) && !wraps && (row, state.2) == (map.side + 1, 1) {
                next.1 = (next.1 - 1).max(map.side + 1);
            }
            if has(Fault::Trimmed) && !map.tiles.contains_key(&(next.0, next.1)) {
                break;
            }
            if part == 1 || has_wrapped && has(Fault::TurnsOnce) {
                next.2 = state.2;
            }
            let is_blind =
                wraps && has(Fault::WallBehindWrap) || state.2 == 3 && has(Fault::NoWallsGoingUp);
            let is_swapped = has(Fault::FaceTransposed) && (next.0 - 1) / map.side == 1;
            let read = if is_swapped { (next.1, next.0) } else { (next.0, next.1) };
            if *map.tiles.get(&read)? == '#' && !is_blind {
                let behind = ahead((state.0, state.1, state.2 ^ 2));
                if has(Fault::BouncesOffWall) && map.tiles.get(&behind) == Some(&'.') {
                    (state.0, state.1) = behind;
                }
                was_blocked = true;
                if has(Fault::BlockedWrapTurns) {
                    state.2 = next.2;
                }
                break;
            }
            if next.2 != state.2 {
                signed = next.2 as i64;
            }
            (state, has_wrapped) = (next, has_wrapped || wraps);
            distance += u64::from(wraps && has(Fault::WrapCostsNothing));
            if wraps && has(Fault::WrapEndsMove) {
                break;
            }
        }
        if has(Fault::FacingReverts) {
            state.2 = began;
        }
        moves.push(Moved { to: state, turned: state.2 });
    }

    let score = faults.iter().fold(state.2 as i64, |score, fault| match fault {
        Fault::Scores(scores) => scores[state.2],
        Fault::NegativeFacing => signed,
        Fault::StaleFacing => began as i64,
        _ => score,
    });
    let (row, column) =
        faults.iter().fold((state.0, state.1), |(row, column), fault| match fault {
            Fault::CountedFrom0 => (row - 1, column - 1),
            Fault::FaceCoordinates => ((row - 1) % map.side + 1, (column - 1) % map.side + 1),
            Fault::LastFaceMisplaced if row > 3 * map.side => (row - map.side, column),
            Fault::RowAndColumnSwapped => (column, row),
            _ => (row, column),
        });
    Some((moves, if has(Fault::RowTimes100) { 100 } else { 1000 } * row + 4 * column + score))
}
