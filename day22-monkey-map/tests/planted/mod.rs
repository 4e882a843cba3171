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
    /// None of the known mistakes: a move of exactly this many steps takes one fewer.
    Stumbles(u64),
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
    let spaced = map.path.replace('L', " L ").replace('R', " R ");
    let mut tokens: Vec<&str> = spaced.split_whitespace().collect();
    if has(Fault::LastDistanceDropped) {
        tokens.truncate(tokens.len() / 2 * 2);
    }
    for token in tokens {
        let Ok(distance) = token.parse::<u64>() else {
            signed = (signed + if token == "R" { 1 } else { -1 }) % 4;
            state.2 = (state.2 + if token == "R" { 1 } else { 3 }) % 4;
            moves.last_mut()?.turned = state.2;
            continue;
        };
        for _ in u64::from(has(Fault::Stumbles(distance)))..distance {
            let (row, column) = ahead(state);
            let wraps = !map.tiles.contains_key(&(row, column));
            let mut next = match wraps {
                false => (row, column, state.2),
                true if has(Fault::NoWrap) => break,
                true if has(Fault::InnerCorner) => *by_place_off_the_map.get(&(row, column))?,
                true => table.get(&state).copied().unwrap_or_else(|| map.wrap(1, state)),
            };
            if has(Fault::Trimmed) && !map.tiles.contains_key(&(next.0, next.1)) {
                break;
            }
            if part == 1 {
                next.2 = state.2;
            }
            if *map.tiles.get(&(next.0, next.1))? == '#' && !(wraps && has(Fault::WallBehindWrap)) {
                if has(Fault::BlockedWrapTurns) {
                    state.2 = next.2;
                }
                break;
            }
            if next.2 != state.2 {
                signed = next.2 as i64;
            }
            state = next;
        }
        moves.push(Moved { to: state, turned: state.2 });
    }

    let score = faults.iter().fold(state.2 as i64, |score, fault| match fault {
        Fault::Scores(scores) => scores[state.2],
        Fault::NegativeFacing => signed,
        _ => score,
    });
    let first = i64::from(has(Fault::CountedFrom0));
    Some((moves, 1000 * (state.0 - first) + 4 * (state.1 - first) + score))
}
