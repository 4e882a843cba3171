//! The still: the tower cut into strips that stand side by side.

use aoc_common::picture::{Canvas, Palette, Plan, Sink, Theme};
use aoc_common::{Error, Point};

use super::{Inks, RockRange};
use crate::{Tower, WIDTH};

/// The cells from one strip to the next.
const PITCH: i64 = WIDTH as i64 + 3;
const MARGIN: i64 = 24;
const HEADER: i64 = 76;
/// The most rocks shown, unless a range asks for more.
const MOST_ROCKS: u64 = 10_000;
/// No picture within the limit on size has room for more rocks than this.
const MOST_DRAWN: u64 = 8192 * 8192 / 4;

/// A still of a tower that is being built shows only the rocks that have `fallen`, and is smaller.
pub(super) fn render(
    tower: &mut Tower,
    range: RockRange,
    fallen: Option<u64>,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    // A tower is worth drawing even if its period is out of reach.
    let period = tower.period().ok();
    let usual =
        period.as_ref().map_or(2022, |period| period.rocks.start + period.rocks.length + 120);
    let rocks = range.rocks(usual.min(MOST_ROCKS), MOST_ROCKS);
    let (mut bottom, top) = (tower.height_after(rocks.start)?, tower.height_after(rocks.end)?);
    // A rock of the range may fall below where the tower stood when the range began.
    let shows_all = fallen.is_none() && rocks.end - rocks.start <= MOST_DRAWN;
    for rocks_before in rocks.clone().take_while(|_| shows_all) {
        bottom = bottom.min(tower.landing(rocks_before)?.rock.row);
    }

    // About five wide to three high. Larger than any picture is as good as larger still.
    let rows = (top - bottom).clamp(1, 1 << 32) as i64;
    let strips = (rows / (PITCH * 3 / 5)).isqrt().max(1);
    let strip_rows = (rows + strips - 1) / strips;
    let usual_width = if fallen.is_some() { 800 } else { 1400 };
    let cell = range.framing.scale.unwrap_or((usual_width / (strips * PITCH)).clamp(1, 16));

    let title = format!("rocks {} to {}, height {top}", rocks.start + 1, rocks.end);
    let (mut legend, mut marked) = (String::new(), 0..0);
    if let Some(period) = &period {
        let lap = period.rocks;
        let first = lap.start + rocks.start.saturating_sub(lap.start).next_multiple_of(lap.length);
        let start = tower.height_after(first.min(rocks.end))?;
        marked = start..(start + period.rows).min(top);
        let (length, rows, lead_in) = (lap.length, period.rows, lap.start);
        legend = format!("repeats every {length} rocks and {rows} rows, after rock {lead_in}");
    }

    let mut palette = Palette::default();
    let inks = Inks::new(&mut palette);
    let text_width = Canvas::text_width(2, &title).max(Canvas::text_width(2, &legend) + 16);
    let strips_width = (strips * PITCH - 2) * cell;
    let width = strips_width.max(text_width) + 2 * MARGIN;
    let floor = HEADER + strip_rows * cell;
    let plan = Plan { palette, frames: 1, subject: title.clone() };
    let mut canvas = plan.begin(width, floor + MARGIN + 12, sink)?;
    canvas.text(Point::new(MARGIN, 18), 2, &title, Theme::BRIGHT);
    if !marked.is_empty() {
        canvas.fill(Point::new(MARGIN, 42), Point::new(6, 14), Theme::BRIGHT);
    }
    canvas.text(Point::new(MARGIN + 16, 42), 2, &legend, Theme::MUTED);

    let left = (width - strips_width) / 2 + cell;
    let corner = |column: usize, row: u64| {
        let row = row.checked_sub(bottom)? as i64;
        let x = left + (row / strip_rows * PITCH + column as i64) * cell;
        Some(Point::new(x, floor - (row % strip_rows + 1) * cell))
    };
    let label_every = (Canvas::text_width(1, &top.to_string()) + 12) / (PITCH * cell) + 1;
    for row in bottom..bottom + (strips * strip_rows) as u64 {
        let Some(corner) = corner(0, row) else { continue };
        let ink = if marked.contains(&row) { inks.marked } else { inks.chamber };
        canvas.fill(corner, Point::new(WIDTH as i64 * cell, cell), ink);
        if marked.contains(&row) {
            let bar = Point::new((cell + 1) / 2, cell);
            canvas.fill(corner - Point::new(cell, 0), bar, Theme::BRIGHT);
        }
        if (row - bottom) as i64 % (strip_rows * label_every) == 0 {
            let dot = 1 + i64::from(cell >= 12 && top < 100_000);
            canvas.text(Point::new(corner.x, floor + 8), dot, &(row + 1).to_string(), Theme::MUTED);
        }
    }
    for rock in tower.rocks_above(bottom, fallen.unwrap_or(rocks.end))? {
        inks.rock(&mut canvas, rock, cell, corner);
    }
    Ok(sink.frame(&canvas)?)
}
