//! The rules, cell by cell, sharing nothing with the solver.

#![allow(dead_code, reason = "each test file uses its own part")]

const ROCKS: [&[(i64, i64)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rested {
    pub(crate) column: usize,
    pub(crate) row: u64,
    pub(crate) first_jet: usize,
    pub(crate) height: u64,
}

/// Every rock in turn. A character other than `<` and `>` is a jet that does not push.
pub(crate) fn rocks(jets: &str) -> impl Iterator<Item = Rested> {
    let mut tower: Vec<[bool; 7]> = Vec::new();
    let mut jet = 0;
    ROCKS.into_iter().cycle().map(move |cells| {
        let fits = |x: i64, y: i64| {
            cells.iter().all(|&(dx, dy)| {
                let (x, y) = (x + dx, y + dy);
                (0..7).contains(&x)
                    && y >= 0
                    && tower.get(y as usize).is_none_or(|row| !row[x as usize])
            })
        };
        let (mut x, mut y, first_jet) = (2, tower.len() as i64 + 3, jet);
        loop {
            let push =
                i64::from(jets.as_bytes()[jet] == b'>') - i64::from(jets.as_bytes()[jet] == b'<');
            jet = (jet + 1) % jets.len();
            if fits(x + push, y) {
                x += push;
            }
            if !fits(x, y - 1) {
                break;
            }
            y -= 1;
        }
        for &(dx, dy) in cells {
            tower.resize(tower.len().max((y + dy + 1) as usize), [false; 7]);
            tower[(y + dy) as usize][(x + dx) as usize] = true;
        }
        Rested { column: x as usize, row: y as u64, first_jet, height: tower.len() as u64 }
    })
}

/// The pattern of `length` jets that the bits of `number` spell.
pub(crate) fn pattern(length: u32, number: u64) -> String {
    (0..length).map(|bit| if number >> bit & 1 == 1 { '>' } else { '<' }).collect()
}

/// `length` jets, each pushing right with this chance.
pub(crate) fn random(rng: &mut fastrand::Rng, length: usize, rightward: f64) -> String {
    (0..length).map(|_| if rng.f64() < rightward { '>' } else { '<' }).collect()
}
