//! Ragged rows, against splitting and trimming each line.

use aoc_common::grid::rows;
use fastrand::Rng;

#[test]
fn rows_are_the_trimmed_lines_and_masks_stay_within_them() {
    let pieces = [" ", "\n", "\n", "\r\n", "\t", "#", ".", "é", "\0"];
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let count = rng.usize(..12);
        let piece = |_| pieces[rng.usize(..pieces.len())].repeat([1, 1, 8, 63, 64][rng.usize(..5)]);
        let text: String = (0..count).map(piece).collect();
        let lines = text.lines().skip_while(|line| line.trim_ascii().is_empty());
        let lines: Vec<&str> = lines.map(str::trim_ascii_end).collect();
        let found: Vec<_> = rows(&text).collect();
        if lines.is_empty() {
            assert!(found.iter().all(|row| row.end() == 0));
            continue;
        }
        assert_eq!(found.len(), lines.len(), "{text:?}");
        for (row, line) in found.into_iter().zip(lines) {
            assert_eq!((row.end(), row.cells()), (line.len(), line.trim_start_matches(' ')));
            let column = rng.usize(..80);
            let wanted =
                |&bit: &usize| matches!(line.as_bytes().get(column + bit), Some(b'#' | b' '));
            assert_eq!(row.mask(column, *b"# "), (0..64).filter(wanted).map(|bit| 1 << bit).sum());
        }
    }
}
