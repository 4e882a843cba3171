//! A font of 5 × 7 dots. In `font.txt`, each character is named above its picture.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::Point;

static GLYPHS: LazyLock<FxHashMap<char, Vec<Point>>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("font.txt").lines().collect();
    let mut glyphs = FxHashMap::default();
    for band in lines.chunks(8) {
        for (left, name) in band[0].char_indices().step_by(6) {
            let dots = Point::rectangle(Point::new(5, 7));
            let inked =
                |dot: &Point| band[1 + dot.y as usize].as_bytes()[left + dot.x as usize] == b'#';
            glyphs.insert(name, dots.filter(inked).collect());
        }
    }
    glyphs
});

/// The dots of a character; none for one that the font lacks.
pub(super) fn dots(character: char) -> impl Iterator<Item = Point> {
    GLYPHS.get(&character.to_ascii_uppercase()).into_iter().flatten().copied()
}
