//! The animation: rocks are pushed and fall, and the view follows the top.

use std::ops::Range;

use aoc_common::picture::{Canvas, Colour, FRAME_RATE, Ink, Palette, Plan, Sink, Theme};
use aoc_common::{Error, InputError, Point};

use super::{Inks, RockRange};
use crate::{Landing, MAX_ROCKS, Rock, Tower, WIDTH};

const VIEW_ROWS: u64 = 24;
/// The rows kept in view above the tower.
const HEADROOM: u64 = 8;
/// The most rows that the view may trail behind the top.
const LAG: u64 = 2;
const MARGIN: i64 = 20;

/// A rock's fall is shown in beats: it appears, and is then pushed and falls by turns.
#[derive(Clone, Copy)]
struct Moment {
    rocks_before: u64,
    beat: u64,
}

/// A rock that leaves the view is not followed further.
fn beats(landing: Landing) -> u64 {
    2 * landing.pushes.min(VIEW_ROWS)
}

struct Timeline {
    /// One for each frame.
    moments: Vec<Moment>,
    rocks: Range<u64>,
}

fn timeline(tower: &mut Tower, range: RockRange) -> Result<Timeline, InputError> {
    let budget = (range.framing.frame_budget() - FRAME_RATE).max(FRAME_RATE / 2);
    let mut rocks = range.rocks(budget, u64::MAX);
    let count = rocks.end - rocks.start;
    if count > budget {
        let fallen = |frame| (u128::from(count) * u128::from(frame) / u128::from(budget)) as u64;
        let moment = |frame| Moment { rocks_before: rocks.start + fallen(frame), beat: 0 };
        return Ok(Timeline { moments: (0..budget).map(moment).collect(), rocks });
    }

    let mut moments = Vec::new();
    for rocks_before in rocks.clone() {
        let beats = beats(tower.landing(rocks_before)?);
        let overruns = moments.len() as u64 + beats > budget;
        if overruns && range.last.is_none() && rocks_before > rocks.start {
            rocks.end = rocks_before;
            break;
        }
        moments.extend((0..beats).map(|beat| Moment { rocks_before, beat }));
    }
    // A few rocks are shown at a third of the pace, unless the length was given.
    let slowest = if range.framing.seconds.is_some() { budget } else { 3 * moments.len() as u64 };
    let frames = budget.min(slowest) as usize;
    let moments = (0..frames).map(|frame| moments[frame * moments.len() / frames]).collect();
    Ok(Timeline { moments, rocks })
}

pub(super) fn render(
    tower: &mut Tower,
    range: RockRange,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let Timeline { moments, rocks } = timeline(tower, range)?;
    let frames = range.framing.frame_budget().min(moments.len() as u64 + FRAME_RATE);
    let cell = range.framing.scale.unwrap_or(20);
    let mut palette = Palette::default();
    let inks = Inks::new(&mut palette);
    let digits = tower.height_after(rocks.end)?.max(rocks.end).to_string();
    let panel = Point::new(2 * MARGIN + (WIDTH as i64 + 1) * cell, MARGIN);
    let width = panel.x + Canvas::text_width(4, &digits).max(160) + MARGIN;
    let subject = format!("rocks {} to {}", rocks.start + 1, rocks.end);
    let mut canvas =
        Plan { palette, frames, subject }.begin(width, (VIEW_ROWS as i64 * cell).max(260), sink)?;

    let mut view = Viewport { inks, cell, panel, above: 0, height: 0 };
    for frame in 0..frames as usize {
        let moment = moments.get(frame);
        let rocks_before = moment.map_or(rocks.end, |moment| moment.rocks_before);
        view.follow(tower.height_after(rocks_before)?);
        let at_rest = tower.rocks_above(view.bottom(), rocks_before)?;
        canvas.clear();
        view.chamber(&mut canvas);
        at_rest.iter().for_each(|&rock| view.rock(&mut canvas, rock));
        view.counters(&mut canvas, rocks_before);
        let landing = tower.landing(rocks_before.min(MAX_ROCKS - 1))?;
        let beat = moment.map_or(0, |moment| moment.beat);
        if moment.is_some() {
            let push = tower.fall(rocks_before)?[beat as usize / 2];
            view.rock(&mut canvas, if beat % 2 == 0 { push.before } else { push.after });
        }
        let jet = landing.first_jet + beat as usize / 2;
        let signs: String = (jet..jet + 7).map(|jet| tower.jets().get(jet).sign()).collect();
        let corner = panel + Point::new(0, 184);
        canvas.text(corner, 4, &signs, Theme::MUTED);
        canvas.text(corner, 4, &signs[..1], view.inks.shapes[landing.rock.shape as usize]);
        sink.frame(&canvas)?;
    }
    Ok(())
}

/// Draws one beat of a fall, with each jet beside the row where it blows. Gives the last beat.
pub(super) fn moment(
    tower: &mut Tower,
    rocks_before: u64,
    beat: usize,
    theirs: Option<Point>,
    sink: &mut dyn Sink,
) -> Result<usize, Error> {
    let pushes = tower.fall(rocks_before)?;
    let beat = beat.min(2 * pushes.len() - 1);
    let rock = [pushes[beat / 2].before, pushes[beat / 2].after][beat % 2];

    let mut palette = Palette::default();
    let (inks, wrong, cell) = (Inks::new(&mut palette), palette.add(Colour::WRONG), 24);
    let panel = Point::new(2 * MARGIN + (WIDTH as i64 + 1) * cell, 0);
    let plan = Plan { palette, frames: 1, subject: String::new() };
    let mut canvas = plan.begin(panel.x + MARGIN, VIEW_ROWS as i64 * cell, sink)?;
    let mut view = Viewport { inks, cell, panel, above: 0, height: 0 };
    view.follow(tower.height_after(rocks_before)?.min(rock.row + HEADROOM));
    view.chamber(&mut canvas);
    for rock in tower.rocks_above(view.bottom(), rocks_before)?.into_iter().chain([rock]) {
        view.rock(&mut canvas, rock);
    }
    let in_chamber = |at: &Point| (0..WIDTH as i64).contains(&at.x) && at.y >= 0;
    if let Some(Point { x, y }) = theirs.filter(in_chamber) {
        view.dots(&mut canvas, Rock { column: x as usize, row: y as u64, ..rock }, wrong, 4);
    }
    view.dots(&mut canvas, rock, Theme::BRIGHT, 8);
    for (index, push) in pushes.iter().enumerate() {
        let ink = if push.after == push.before { view.inks.wall } else { Theme::MUTED };
        let ink = if index == beat / 2 { Theme::BRIGHT } else { ink };
        let centre = Point::new(panel.x, view.y(push.before.row) + cell / 2);
        canvas.label(centre, 2, &push.jet.sign().to_string(), ink);
    }
    sink.frame(&canvas)?;
    Ok(2 * pushes.len() - 1)
}

struct Viewport {
    inks: Inks,
    cell: i64,
    /// The top left of the counters.
    panel: Point,
    /// The tower's height.
    height: u64,
    /// The pixels from the tower's top up to the view's.
    above: i64,
}

impl Viewport {
    /// Eases upwards after a tower that is now this high.
    fn follow(&mut self, height: u64) {
        let grown = (height - self.height).min(VIEW_ROWS) as i64 * self.cell;
        let wanted = HEADROOM.max((VIEW_ROWS - 1).saturating_sub(height)) as i64 * self.cell;
        let lag = (wanted - (self.above - grown)).clamp(0, LAG as i64 * self.cell);
        let first = self.above == 0;
        (self.height, self.above) = (height, if first { wanted } else { wanted - lag * 4 / 5 });
    }

    /// No row below this is in view.
    fn bottom(&self) -> u64 {
        self.height.saturating_sub(VIEW_ROWS + LAG - HEADROOM + 1)
    }

    /// The pixel row of the top of `row`.
    fn y(&self, row: u64) -> i64 {
        self.above + (self.height as i64 - 1 - row as i64) * self.cell
    }

    fn chamber(&self, canvas: &mut Canvas) {
        let (wall, inside, view) =
            (self.cell / 2, WIDTH as i64 * self.cell, VIEW_ROWS as i64 * self.cell);
        let floor = if self.height < 2 * VIEW_ROWS { self.y(0) + self.cell } else { view };
        let outer = Point::new(inside + 2 * wall, view.min(floor + wall));
        let inner = Point::new(inside, view.min(floor));
        canvas.fill(Point::new(MARGIN, 0), outer, self.inks.wall);
        canvas.fill(Point::new(MARGIN + wall, 0), inner, self.inks.chamber);
    }

    fn corner(&self, column: usize, row: u64) -> Point {
        Point::new(MARGIN + self.cell / 2 + column as i64 * self.cell, self.y(row))
    }

    fn rock(&self, canvas: &mut Canvas, rock: Rock) {
        let in_view = |corner: &Point| corner.y < VIEW_ROWS as i64 * self.cell;
        let corner = |column, row| Some(self.corner(column, row)).filter(in_view);
        self.inks.rock(canvas, rock, self.cell, corner);
    }

    /// A square in each of a rock's cells, `inset` pixels from its sides.
    fn dots(&self, canvas: &mut Canvas, rock: Rock, ink: Ink, inset: i64) {
        let cells =
            (0..WIDTH).flat_map(|column| (rock.row..rock.top()).map(move |row| (column, row)));
        for (column, row) in cells.filter(|&(column, row)| rock.covers(column, row)) {
            let corner = self.corner(column, row) + Point::new(inset, inset);
            canvas.fill(corner, Point::new(1, 1) * (self.cell - 2 - 2 * inset), ink);
        }
    }

    fn counters(&self, canvas: &mut Canvas, rocks: u64) {
        let (rocks, height) = (rocks.to_string(), self.height.to_string());
        let lines = [("rocks", rocks.as_str()), ("height", height.as_str()), ("jets", "")];
        for ((name, value), top) in lines.into_iter().zip((0..).step_by(80)) {
            canvas.text(self.panel + Point::new(0, top), 2, name, Theme::MUTED);
            canvas.text(self.panel + Point::new(0, top + 24), 4, value, Theme::BRIGHT);
        }
    }
}
