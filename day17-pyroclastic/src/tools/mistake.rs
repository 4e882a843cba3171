//! The known ways to get this puzzle wrong.

use std::fmt;

use aoc_common::{Count, check::Detail};

use crate::Jet;

/// Rows enough for a solver to keep. No rock of a real input is known to fall past 64.
const ENOUGH_ROWS: u64 = 100;
/// How to find a period that is sure on real inputs.
pub(crate) const FIND_PERIOD: &str = "after each rock, note the next rock, the next jet and the top 100 rows, and skip only once all three are as they were after some earlier rock";
/// Rocks that fall differently for a while change the height by fewer rows than this.
const UNEVENNESS: u64 = 100;

/// A known way to get this puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The line end after the jets was taken for a jet.
    LineEndAsJet {
        /// How it pushed, if at all.
        push: Option<Jet>,
        /// The jets that it made: two for CRLF.
        jets: usize,
    },
    /// The last jet was trimmed off.
    LastJetDropped,
    /// The corner rock is the wrong way round.
    RockShape {
        /// Left and right are swapped.
        mirrored: bool,
        /// Top and bottom are swapped.
        upside_down: bool,
    },
    /// A rock appears in the wrong place.
    StartPosition {
        /// The empty columns to its left.
        column: usize,
        /// The empty rows beneath it.
        gap: usize,
    },
    /// The last rock's top was taken for the tower's.
    HeightOfLastRock,
    /// The empty cells of a rock's box erase what lies there.
    EmptyCellsErase,
    /// The empty cells of a rock's box are stopped by what lies there.
    EmptyCellsHit,
    /// Only this many rows are kept, and the rest acts as a floor.
    TopRowsOnly(usize),
    /// Only this many of the latest rocks are kept.
    LastRocksOnly(usize),
    /// Only the top of each column is kept.
    ColumnTopsOnly,
    /// This many rocks are dropped, which is not the part's number.
    RockCount(u64),
    /// The answer is this much too high.
    AnswerOffBy(i64),
    /// The answer is the last rock's top, although the rocks fall as they should.
    LastRockGiven,
    /// A count or a height is kept in 32 bits.
    Overflow,
    /// The height goes through a float.
    Float,
    /// Every input gets the same period.
    FixedPeriod {
        /// The rocks in it.
        rocks: u64,
        /// The rows that it gains, unless they are measured for each input.
        rows: Option<u64>,
    },
    /// A repeat is trusted that is no period.
    FalsePeriod {
        /// The rocks in one such repeat, on the person's own input if it shows there.
        rocks: u64,
        /// The rows that they gain.
        rows: u64,
    },
    /// The slope is right, but the answers to generated inputs are out by up to this many rows. A
    /// few rows have too many causes for a name.
    Remainder(u64),
}

impl Mistake {
    /// The mistakes that change how rocks fall, the commonest first. Those that keep too little of
    /// the tower keep up to `deepest` rows or rocks.
    pub(crate) fn of_falling(deepest: usize) -> Vec<Self> {
        let mut all = Self::common();
        for (column, gap) in (0..=3).flat_map(|column| (1..=5).map(move |gap| (column, gap))) {
            all.extend(((column, gap) != (2, 3)).then_some(Self::StartPosition { column, gap }));
        }
        all.extend((1..=deepest.min(100)).map(Self::TopRowsOnly));
        all.extend((1..=deepest.min(50)).map(Self::LastRocksOnly));
        all
    }

    /// The mistakes in falling that are common enough to be looked for beside another.
    pub(crate) fn common() -> Vec<Self> {
        let mut all = Vec::new();
        for jets in [1, 2] {
            let pushes = [Some(Jet::Left), Some(Jet::Right), None];
            all.extend(pushes.map(|push| Self::LineEndAsJet { push, jets }));
        }
        all.extend([Self::LastJetDropped, Self::EmptyCellsErase, Self::EmptyCellsHit]);
        all.extend([Self::HeightOfLastRock, Self::ColumnTopsOnly]);
        for (mirrored, upside_down) in [(true, false), (false, true), (true, true)] {
            all.push(Self::RockShape { mirrored, upside_down });
        }
        all
    }

    /// Whether it only reads the wrong height from the tower that was built.
    pub(crate) fn is_miscount(self) -> bool {
        matches!(self, Self::RockCount(_) | Self::AnswerOffBy(_) | Self::LastRockGiven)
    }

    /// Whether it is made in skipping periods, and so can lead to many answers.
    pub(crate) fn is_in_skip(self) -> bool {
        matches!(self, Self::Overflow | Self::Float | Self::Remainder(_))
            || matches!(self, Self::FixedPeriod { .. } | Self::FalsePeriod { .. })
    }
}

impl aoc_common::Mistake for Mistake {
    fn id(&self) -> &'static str {
        match self {
            Self::LineEndAsJet { .. } => "line-end-as-jet",
            Self::LastJetDropped => "last-jet-dropped",
            Self::RockShape { .. } => "rock-shape",
            Self::StartPosition { .. } => "start-position",
            Self::HeightOfLastRock | Self::LastRockGiven => "height-of-last-rock",
            Self::EmptyCellsErase | Self::EmptyCellsHit => "empty-cells-erase",
            Self::TopRowsOnly(_) | Self::LastRocksOnly(_) | Self::ColumnTopsOnly => "pruned-tower",
            Self::RockCount(_) => "rock-count",
            Self::AnswerOffBy(_) => "answer-off-by-one",
            Self::Overflow => "overflow",
            Self::Float => "float",
            Self::FixedPeriod { .. } => "fixed-period",
            Self::FalsePeriod { .. } => "false-period",
            Self::Remainder(..UNEVENNESS) => "unknown",
            Self::Remainder(_) => "remainder",
        }
    }

    fn details(&self) -> Vec<Detail> {
        let Self::FalsePeriod { rocks, rows } = *self else { return Vec::new() };
        vec![Detail::new("rocks", rocks), Detail::new("rows", rows)]
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::LineEndAsJet { .. } => "the line end is read as a jet: trim the input",
            Self::LastJetDropped => {
                "the last jet is lost: trim only white space, and wrap after it"
            }
            Self::RockShape { mirrored, upside_down } => &format!(
                "the corner rock is {}: put its row of three at the bottom, and its post on the right",
                match (mirrored, upside_down) {
                    (true, true) => "turned half round",
                    (true, false) => "mirrored",
                    _ => "upside down",
                }
            ),
            Self::StartPosition { column, gap } => &format!(
                "a rock appears with a gap of {column} to its left and {gap} beneath it: make that 2 columns and 3 rows, and push it before it first falls"
            ),
            Self::HeightOfLastRock | Self::LastRockGiven => {
                "the last rock's top is taken for the tower's: keep the larger of the two"
            }
            Self::EmptyCellsErase => {
                "the empty cells of a rock's box erase settled rock: write only its solid cells"
            }
            Self::EmptyCellsHit => {
                "the empty cells of a rock's box hit settled rock: test only its solid cells"
            }
            Self::TopRowsOnly(rows) => &format!(
                "only about the top {rows} rows are kept, but rocks fall deeper: keep {ENOUGH_ROWS} rows, which is enough for a real input"
            ),
            Self::LastRocksOnly(rocks) => &format!(
                "only about the last {rocks} rocks are kept, but rocks fall past them: keep every rock in the top {ENOUGH_ROWS} rows, which is enough for a real input"
            ),
            Self::ColumnTopsOnly => &format!(
                "only the top of each column is kept, but rocks slide under overhangs: keep every cell of the top {ENOUGH_ROWS} rows"
            ),
            Self::RockCount(rocks) => &format!(
                "it takes the height after {}: check the total, and where the count starts and ends",
                Count(rocks, "rock")
            ),
            Self::AnswerOffBy(1..) => {
                "it counts a row too many: leave out the floor, or a final + 1"
            }
            Self::AnswerOffBy(_) => "it counts a row too few: give the top row's index plus 1",
            Self::Overflow => "a number overflows 32 bits: use 64 for the rocks and the height",
            Self::Float => "the height goes through a float: divide and multiply whole numbers",
            Self::FixedPeriod { rocks, .. } => &format!(
                "it skips by {rocks} rocks, or a multiple, whatever the input. Each input has a period of its own, so find it: {FIND_PERIOD}"
            ),
            Self::FalsePeriod { rocks, rows } => &format!(
                "a repeat is trusted that is no period, such as one of {} and {}: {FIND_PERIOD}",
                Count(rocks, "rock"),
                Count(rows, "row")
            ),
            Self::Remainder(rows @ ..UNEVENNESS) => &format!(
                "the slope is right, but on generated inputs the answer is out by up to {}: take the count and the height at the same moment, look up the last rocks from where the period starts, and keep no state from part 1",
                Count(rows, "row")
            ),
            Self::Remainder(_) => {
                "the period is right, but many rocks are lost or counted twice around the skip: the rocks before it, in whole periods and after it must add up to the total, and so must their heights"
            }
        };
        f.write_str(text)
    }
}
