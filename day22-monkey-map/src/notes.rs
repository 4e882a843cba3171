//! A whole input, and the walk that it describes.

use aoc_common::{Direction, InputError, Part, Point, input};

use crate::moves::{Moves, Packed};
use crate::parse::{map::MAX_RUNS, map::Map, outline, path};
use crate::walk::{Walk, board::Board, board::Tile, faces::Faces, runs::RunMap};
use crate::{fold::net::Net, pose::Pose};

/// The monkeys' notes: a map and a path.
#[derive(Clone, Debug)]
pub struct Notes {
    pub(crate) board: Board,
    path: Packed,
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
        let map = Map::read(input::check(text)?, MAX_RUNS)?;
        let placed = |net: &Net| any_map || net.faces().iter().any(|face| face.corner.x == 0);
        let net = Net::fold(&map.top_rows).ok().filter(placed);
        let faces = net.and_then(|net| Faces::read(net, &map.top_rows));
        // Reading the faces checks every tile, but does not say which is wrong.
        if faces.is_none() {
            map.check_tiles()?;
        }
        let start = Pose { point: map.first_open()?, facing: Direction::Right };
        // The outline is judged last, since a fault in the path can end the map early.
        let path = path::read(map.text, map.path()?)?;
        let board = match faces {
            Some(faces) => Board::Net(Box::new(faces)),
            None if any_map => Board::Other(Box::new(RunMap::read(&map)?), outline::no_cube(&map)),
            None => return Err(outline::refusal(&map)),
        };
        Ok(Self { board, path, start, size: Point::new(map.width as i64, map.height as i64) })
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

    /// The path's moves, as an iterator with a `len`.
    pub fn moves(&self) -> Moves<'_> {
        self.path.moves()
    }

    /// The first open tile, facing right.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where the path ends.
    pub fn end(&self, part: Part) -> Result<Pose, InputError> {
        Ok(self.board.follow([part], self.walk(part)?.pose, self.moves())[0])
    }

    /// Where the path ends in both parts. It is quicker than [`Self::end`] for each.
    pub fn ends(&self) -> Result<[Pose; 2], InputError> {
        Ok(self.board.follow(Part::BOTH, self.walk(Part::Two)?.pose, self.moves()))
    }

    /// The walk, a move at a time.
    pub fn walk(&self, part: Part) -> Result<Walk<'_>, InputError> {
        if part == Part::Two {
            self.net()?;
        }
        let pose = self.start.turned(self.path.opening());
        Ok(Walk { board: &self.board, moves: self.moves(), part, pose, done: 0 })
    }
}
