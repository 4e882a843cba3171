use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::palette::{Ink, Theme};
use crate::{Grid, Point};

/// A frame being drawn. Whatever falls outside it is clipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// An ink for each pixel.
    pub pixels: Grid<Ink>,
}

impl Canvas {
    /// A blank canvas.
    pub fn new(width: usize, height: usize) -> Self {
        Self { pixels: Grid::filled(width, height, Theme::BACKGROUND) }
    }

    /// Makes it blank again.
    pub fn clear(&mut self) {
        self.pixels.cells_mut().fill(Theme::BACKGROUND);
    }

    /// Fills the rectangle with this top left corner and size.
    #[inline]
    pub fn fill(&mut self, corner: Point, size: Point, ink: Ink) {
        let clip = |start: i64, length: i64, limit: usize| {
            start.clamp(0, limit as i64) as usize
                ..(start + length.max(0)).clamp(0, limit as i64) as usize
        };
        let width = self.pixels.width();
        let columns = clip(corner.x, size.x, width);
        for y in clip(corner.y, size.y, self.pixels.height()) {
            self.pixels.cells_mut()[y * width..][columns.clone()].fill(ink);
        }
    }

    /// Writes capitals, digits and a little punctuation, from a top left corner. A character is
    /// 6 × 7 dots with its spacing, and a dot is `dot` pixels wide.
    pub fn text(&mut self, corner: Point, dot: i64, text: &str, ink: Ink) {
        for (character, index) in text.chars().zip(0..) {
            // A character that the font lacks is left blank.
            for &point in GLYPHS.get(&character.to_ascii_uppercase()).into_iter().flatten() {
                let offset = (point + Point::new(6 * index, 0)) * dot;
                self.fill(corner + offset, Point::new(dot, dot), ink);
            }
        }
    }

    /// Writes text around its centre.
    pub fn label(&mut self, centre: Point, dot: i64, text: &str, ink: Ink) {
        let half = Point::new(Self::text_width(dot, text), 7 * dot) / 2;
        self.text(centre - half, dot, text, ink);
    }

    /// The pixels that [`Self::text`] takes across.
    pub fn text_width(dot: i64, text: &str) -> i64 {
        (6 * text.chars().count() as i64 - 1) * dot
    }
}

/// A font of 5 × 7 dots. In `font.txt`, each character is named above its picture.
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
