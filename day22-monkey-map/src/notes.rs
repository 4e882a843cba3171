//! A whole input, and the walk that it describes.

use aoc_common::{Direction, InputError, Part, Point, input};

use crate::board::Board;
use crate::path::Path;
use crate::rows::{self, Row, Sections};
use crate::walk::Nobody;
use crate::{Event, Move, Net, Pose, Tile, Turn};

/// The monkeys' notes: a map and a path.
#[derive(Clone, Debug)]
pub struct Notes {
    board: Board,
    path: Path,
    start: Pose,
    size: Point,
}

impl Notes {
    /// Reads and checks an input.
    ///
    /// The map must be a cube's net that touches column 1, as every real one is. Any other is
    /// more likely damaged than meant, and would give a wrong answer to part 1.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        Self::read(text, false)
    }

    /// Like [`Self::parse`], for a map of any shape. If it does not fold, part 2 says why.
    ///
    /// ```
    /// use aoc_common::Part;
    /// use day22_monkey_map::Notes;
    ///
    /// let text = "...\n.#\n\n2R1";
    /// assert!(Notes::parse(text).is_err());
    /// assert_eq!(Notes::parse_any_map(text)?.end(Part::One)?.password(), 1013);
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn parse_any_map(text: &str) -> Result<Self, InputError> {
        Self::read(text, true)
    }

    fn read(text: &str, any_map: bool) -> Result<Self, InputError> {
        let text = input::check(text)?;
        let Sections { rows, path } = rows::split(text)?;
        if rows.is_empty() {
            return Err(InputError::new("there is no map before the path", "copy the whole input")
                .at(text, path));
        }
        let board = Board::read(text, &rows, any_map)?;
        let point = first_open(&rows).ok_or_else(|| {
            InputError::new("the map has no open tile to start on", "an open tile is `.`")
                .at(text, rows[0].onward)
        })?;
        check_path_start(text, &rows, path)?;
        let path = Path::parse(text, path)?;
        let width = rows.iter().map(|row| row.indent + row.len).max().unwrap_or(0);
        Ok(Self {
            board: board?,
            start: Pose { point, facing: Direction::Right },
            path,
            size: Point::new(width as i64, rows.len() as i64),
        })
    }

    /// The columns and rows that the map spans.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The tile at `point`, or `None` off the map.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.board.tile(point)
    }

    /// How the map folds into a cube, or why it does not.
    pub fn net(&self) -> Result<&Net, InputError> {
        self.board.net()
    }

    /// The path's moves.
    pub fn moves(&self) -> &[Move] {
        &self.path.moves
    }

    /// The first open tile, facing right.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where the path ends.
    pub fn end(&self, part: Part) -> Result<Pose, InputError> {
        let mut walk = self.walk(part)?;
        walk.skip_moves(usize::MAX);
        Ok(walk.pose)
    }

    /// Where the path ends in both parts. It takes little longer than one [`Self::end`].
    pub fn ends(&self) -> Result<[Pose; 2], InputError> {
        Ok(self.board.follow(Part::BOTH, self.walk(Part::Two)?.pose, self.moves(), &mut Nobody))
    }

    /// Where a distance leads from any tile. For part 2, there must be a [`Self::net`].
    pub(crate) fn stride(
        &self,
        part: Part,
        from: Pose,
        distance: u64,
        mut watch: impl FnMut(Event),
    ) -> Pose {
        self.board.follow([part], from, &[Move { distance, turn: Turn::None }], &mut watch)[0]
    }

    /// The walk, a move at a time.
    pub fn walk(&self, part: Part) -> Result<Walk<'_>, InputError> {
        if part == Part::Two {
            self.net()?;
        }
        Ok(Walk { notes: self, part, pose: self.start.turned(self.path.opening), done: 0 })
    }
}

fn first_open(rows: &[Row]) -> Option<Point> {
    rows.iter()
        .zip(0..)
        .find_map(|(row, y)| Some(Point::new((row.indent + row.tiles().find('.')?) as i64, y)))
}

fn check_path_start(text: &str, rows: &[Row], section: &str) -> Result<(), InputError> {
    let path = section.trim_ascii_start();
    let indented = section[..section.len() - path.len()].ends_with(' ');
    let (message, help) = match path.as_bytes().first() {
        None => (
            "there is no path after the map",
            "copy the whole input: it ends with a line like `10R5L5`",
        ),
        Some(b'.' | b'#') => (
            "the map goes on after a blank line",
            "remove the blank line: only the path follows one",
        ),
        Some(_) if indented && rows.iter().all(|row| row.indent > 0) => (
            "every line is indented, the path too, which would shift the map's columns",
            "remove the indentation that the lines share",
        ),
        Some(_) => return Ok(()),
    };
    Err(InputError::new(message, help)
        .at(text, if path.is_empty() { &text[text.trim_ascii_end().len()..] } else { path }))
}

/// A move that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its place in the path, from 1.
    pub number: usize,
    /// What the path said.
    pub asked: Move,
    /// Before the move.
    pub from: Pose,
    /// After the distance, and before the turn.
    pub to: Pose,
}

/// A walk along the path, as an iterator over its [`Step`]s.
///
/// ```
/// use aoc_common::Part;
/// use day22_monkey_map::{EXAMPLE, Event, Notes};
///
/// let notes = Notes::parse(EXAMPLE)?;
/// let mut walk = notes.walk(Part::Two)?;
/// let mut seams = 0;
/// let mut count = |event| seams += u32::from(matches!(event, Event::Crossed { .. }));
/// while walk.next_watched(&mut count).is_some() {}
/// assert_eq!(seams, 2);
/// # Ok::<(), aoc_common::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    notes: &'a Notes,
    part: Part,
    pose: Pose,
    done: usize,
}

impl Walk<'_> {
    /// Where the walker is, ready for the next distance.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Makes up to this many moves at full speed.
    pub fn skip_moves(&mut self, count: usize) {
        let left = &self.notes.moves()[self.done..];
        let moves = &left[..count.min(left.len())];
        [self.pose] = self.notes.board.follow([self.part], self.pose, moves, &mut Nobody);
        self.done += moves.len();
    }

    /// Makes the next move, and tells `watch` what happens in it.
    pub fn next_watched(&mut self, watch: impl FnMut(Event)) -> Option<Step> {
        let (asked, from) = (*self.notes.moves().get(self.done)?, self.pose);
        let to = self.notes.stride(self.part, from, asked.distance, watch);
        self.pose = to.turned(asked.turn);
        self.done += 1;
        Some(Step { number: self.done, asked, from, to })
    }
}

impl Iterator for Walk<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_watched(|_| {})
    }
}
