/// The least shift under which a recorded sequence matches itself, in linear time.
///
/// It is the sequence's length if nothing repeats. It says nothing of what comes next.
///
/// ```
/// assert_eq!(aoc_common::cycle::shortest_period(b"abcabcab"), 3);
/// ```
pub fn shortest_period<T: PartialEq>(items: &[T]) -> usize {
    // As in Knuth-Morris-Pratt: `borders[i]` items both start and end `items[..=i]`.
    let mut borders = vec![0; items.len()];
    let mut border = 0;
    for (index, item) in items.iter().enumerate().skip(1) {
        while border > 0 && *item != items[border] {
            border = borders[border - 1];
        }
        border += usize::from(*item == items[border]);
        borders[index] = border;
    }
    items.len() - border
}
