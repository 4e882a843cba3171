//! The rules, tile by tile, sharing nothing with the solver. It folds by naming the cube's eight
//! corners.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::{BTreeMap, HashMap};

pub(crate) const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Row and column from 1, and the facing's number.
pub(crate) type State = (i64, i64, usize);

#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub(crate) to: State,
    pub(crate) turned: usize,
}

pub(crate) struct Oracle {
    pub(crate) tiles: BTreeMap<(i64, i64), char>,
    pub(crate) path: String,
    pub(crate) side: i64,
    /// By each face's top left tile, its corners clockwise from the top right, as three bits each.
    corners: HashMap<(i64, i64), [u8; 4]>,
}

impl Oracle {
    /// `None` unless it is a map, and then a path.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let lines: Vec<&str> =
            text.split('\n').map(str::trim_end).skip_while(|line| line.is_empty()).collect();
        let rows = lines
            .iter()
            .take_while(|line| !line.is_empty() && line.chars().all(|c| " .#".contains(c)))
            .count();
        let cells = (1..).zip(&lines[..rows]).flat_map(|(row, line)| {
            (1..).zip(line.chars()).map(move |(column, c)| ((row, column), c))
        });
        let tiles: BTreeMap<_, _> = cells.filter(|&(_, c)| c != ' ').collect();
        let path =
            lines[rows..].iter().map(|line| line.trim()).collect::<String>().to_ascii_uppercase();
        let numbers_fit = path.split(['L', 'R']).all(|n| {
            n.is_empty() || n.bytes().all(|b| b.is_ascii_digit()) && n.parse::<u64>().is_ok()
        });
        if path.is_empty() || !numbers_fit || !tiles.values().any(|&c| c == '.') {
            return None;
        }

        let side = (tiles.len() as i64 / 6).isqrt();
        let mut corners = HashMap::new();
        let mut pending = vec![(*tiles.keys().next()?, [0b001, 0b011, 0b010, 0b000])];
        while let Some(((row, column), names)) = pending.pop() {
            let whole =
                (0..side * side).all(|i| tiles.contains_key(&(row + i / side, column + i % side)));
            if side == 0 || !whole || corners.contains_key(&(row, column)) {
                continue;
            }
            corners.insert((row, column), names);
            let inwards = 0b111 ^ names[0] ^ names[2];
            for (way, (down, right)) in STEPS.into_iter().enumerate() {
                let (a, b) = (names[way], names[(way + 1) % 4]);
                let mut next = [a ^ inwards, b ^ inwards, b, a];
                next.rotate_right(way);
                pending.push(((row + down * side, column + right * side), next));
            }
        }
        Some(Self { tiles, path, side, corners })
    }

    pub(crate) fn folds(&self) -> bool {
        let mut sides: Vec<u8> =
            self.corners.values().map(|names| names.iter().map(|name| 1 << name).sum()).collect();
        sides.sort_unstable();
        sides.dedup();
        sides.len() == 6
            && self.corners.len() == 6
            && self.tiles.len() as i64 == 6 * self.side * self.side
    }

    /// Where a step off the outline arrives.
    pub(crate) fn wrap(&self, part: u8, (mut row, mut column, facing): State) -> State {
        let (down, right) = STEPS[facing];
        if part == 1 {
            while self.tiles.contains_key(&(row - down, column - right)) {
                (row, column) = (row - down, column - right);
            }
            return (row, column, facing);
        }

        let last = self.side - 1;
        let on_edge = |(top, left): (i64, i64), edge: usize, along: i64| {
            let (down, right) =
                [(along, last), (last, last - along), (last - along, 0), (0, along)][edge];
            (top + down, left + right)
        };
        let edges = || {
            self.corners.iter().flat_map(|(&face, names)| {
                (0..4).map(move |e| (face, e, [names[e], names[(e + 1) % 4]]))
            })
        };
        let along = |face| (0..=last).find(|&along| on_edge(face, facing, along) == (row, column));
        let (along, [a, b]) = edges()
            .filter(|&(_, e, _)| e == facing)
            .find_map(|(face, _, ends)| Some((along(face)?, ends)))
            .unwrap();
        let (face, edge, _) = edges().find(|&(_, _, ends)| ends == [b, a]).unwrap();
        let (row, column) = on_edge(face, edge, last - along);
        (row, column, (edge + 2) % 4)
    }

    fn walk(&self, part: u8, mut state: State, mut left: u64) -> State {
        let (mut seen, long) = (HashMap::new(), left > 1000);
        while left > 0 {
            let (row, column, facing) = state;
            let ahead = (row + STEPS[facing].0, column + STEPS[facing].1, facing);
            let wraps = !self.tiles.contains_key(&(ahead.0, ahead.1));
            let next = if wraps { self.wrap(part, state) } else { ahead };
            if self.tiles[&(next.0, next.1)] == '#' {
                return state;
            }
            (state, left) = (next, left - 1);
            if let Some(before) = long.then(|| seen.insert(state, left)).flatten() {
                left %= before - left;
                seen.clear();
            }
        }
        state
    }

    pub(crate) fn start(&self) -> State {
        self.tiles
            .iter()
            .find(|&(_, &c)| c == '.')
            .map(|(&(row, column), _)| (row, column, 0))
            .unwrap()
    }

    /// Each move, and the password.
    pub(crate) fn run(&self, part: u8) -> (Vec<Moved>, i64) {
        let (mut state, mut moves) = (self.start(), Vec::<Moved>::new());
        for token in self.path.replace('L', " L ").replace('R', " R ").split_whitespace() {
            if let Ok(distance) = token.parse() {
                state = self.walk(part, state, distance);
                moves.push(Moved { to: state, turned: state.2 });
            } else {
                state.2 = (state.2 + if token == "R" { 1 } else { 3 }) % 4;
                moves.last_mut().into_iter().for_each(|last| last.turned = state.2);
            }
        }
        (moves, 1000 * state.0 + 4 * state.1 + state.2 as i64)
    }
}
