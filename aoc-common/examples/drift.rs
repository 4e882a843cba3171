//! A row of cells whose pattern repeats while it drifts left. What do the live cells' positions add
//! up to after fifty billion generations?

use aoc_common::cycle::{Stop, hashed};

/// The positions of the live cells, in order.
type Row = Vec<i64>;

/// A cell lives if its right neighbour did, unless that one was crowded on both sides.
fn grow(row: &mut Row) {
    let crowded = |cell: i64| row.contains(&(cell - 1)) && row.contains(&(cell + 1));
    *row = row.iter().filter(|&&cell| !crowded(cell)).map(|cell| cell - 1).collect();
}

/// The pattern, wherever it is.
fn shape(row: &Row) -> Row {
    row.iter().map(|cell| cell - row[0]).collect()
}

fn score(row: &Row) -> i64 {
    row.iter().sum()
}

fn main() -> Result<(), Stop> {
    let first: Row = vec![3, 4, 5, 6, 9, 10, 11, 15];
    let mut scores = vec![score(&first)];
    let cycle = hashed(&mut first.clone(), 1000, shape, |row| {
        grow(row);
        scores.push(score(row));
    })?;
    let score_after =
        |generations| cycle.extrapolate(generations, |generation| scores[generation as usize]);

    let mut row = first;
    for generations in 0..500 {
        assert_eq!(score_after(generations), Some(score(&row)));
        grow(&mut row);
    }
    assert_eq!(score_after(u64::MAX), None, "an overflow is reported");
    println!(
        "{cycle:?}. The score after fifty billion generations is {:?}.",
        score_after(50_000_000_000)
    );
    Ok(())
}
