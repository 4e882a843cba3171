//! The jet pattern: reading it, and handing out its pushes.

use aoc_common::parse::{Parsed, line_break, took};
use aoc_common::scan::{BLOCK, Block, low_bits, window};
use aoc_common::{InputError, input};
use nom::Parser;
use nom::combinator::opt;

use crate::damage;

/// A jet of hot gas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jet {
    /// `<`
    Left,
    /// `>`
    Right,
}

impl Jet {
    /// The jet in the lowest bit.
    pub(crate) const fn from_bit(bits: u64) -> Self {
        if bits & 1 == 0 { Self::Left } else { Self::Right }
    }

    /// The puzzle's sign for it.
    pub const fn sign(self) -> char {
        ['<', '>'][self as usize]
    }
}

/// A pattern of one jet or more, which repeats for ever.
#[derive(Clone, Debug)]
pub struct Jets {
    /// The pattern, and then a word of its repetition so that a read never has to wrap.
    bits: Bits,
    /// The length of the shortest pattern that gives the same pushes.
    unit: usize,
    written: usize,
}

impl Jets {
    /// Reads `<` and `>`. Line breaks, and padding around them, are not jets.
    ///
    /// Text that is more likely damage is refused: two inputs, or a line that a terminal has cut.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = input::check(text)?;
        let mut bits = Bits { words: vec![0; text.len() / BLOCK + 4], len: 0 };
        let (mut rest, mut above) = (text.trim_ascii_start(), None);
        while !rest.is_empty() {
            let parsed = (|rest| run(rest, &mut bits), opt(line_break)).parse(rest);
            let (after, (line, gap)) = parsed.map_err(|_| damage::stray(text, rest))?;
            damage::check_uncut(text, line)?;
            if let Some((above, Some(gap))) = above {
                damage::check_one_input(text, [above, gap, line], bits.len - line.len())?;
            }
            (rest, above) = (after, Some((line, gap)));
        }

        let written = bits.len;
        let unit = bits.shortest_unit();
        while bits.len < written + BLOCK {
            bits.push(bits.window(bits.len - written), written.min(BLOCK));
        }
        Ok(Self { bits, unit, written })
    }

    /// The number of jets in the input.
    pub fn written(&self) -> usize {
        self.written
    }

    /// The number of jets before the pushes repeat: fewer than were written, if the input is one
    /// pattern many times over.
    pub fn unit(&self) -> usize {
        self.unit
    }

    /// The jet at `index`, counting on from 0 through the pattern's repeats.
    pub fn get(&self, index: usize) -> Jet {
        Jet::from_bit(self.window(index))
    }

    /// 64 jets from the one at `index`, a bit each, the first lowest. A set bit pushes right.
    #[inline]
    pub(crate) fn window(&self, index: usize) -> u64 {
        self.bits.window(self.wrap(index))
    }

    #[inline]
    pub(crate) fn wrap(&self, index: usize) -> usize {
        if index < self.unit { index } else { index % self.unit }
    }
}

/// A place in the jets, with the next ones ready in a register.
pub(crate) struct Stream<'a> {
    jets: &'a Jets,
    /// Not wrapped round the pattern.
    pub(crate) index: usize,
    /// The jets from `index` on. A refill lasts for a round of shallow falls.
    pub(crate) upcoming: u64,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(jets: &'a Jets, index: usize) -> Self {
        Self { jets, index, upcoming: jets.window(index) }
    }

    #[inline(always)]
    pub(crate) fn skip(&mut self, jets: usize) {
        self.index += jets;
        self.upcoming >>= jets;
    }

    /// Call it just before a `skip`: the load then overlaps with working out how far to skip.
    #[inline(always)]
    pub(crate) fn refill(&mut self) {
        self.upcoming = self.jets.window(self.index);
    }
}

/// Parses one jet or more into `bits`.
fn run<'a>(input: &'a str, bits: &mut Bits) -> Parsed<'a, &'a str> {
    let (blocks, _) = input.as_bytes().as_chunks::<BLOCK>();
    let start = bits.len;
    for block in blocks.iter().map(|block| Block::new(block)) {
        if !block.only(b'<', b'>') {
            break;
        }
        bits.push(block.mask(b'>'), BLOCK);
    }
    let last = Block::new(&input.as_bytes()[bits.len - start..]);
    bits.push(last.mask(b'>'), (last.mask(b'<') | last.mask(b'>')).trailing_ones() as usize);
    took(input, bits.len - start, &input[..bits.len - start])
}

/// A string of bits in words that are already there, with one to spare.
#[derive(Clone, Debug)]
struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    #[inline]
    fn push(&mut self, bits: u64, count: usize) {
        let spread = u128::from(bits & low_bits(count)) << (self.len % BLOCK);
        let pair = &mut self.words[self.len / BLOCK..][..2];
        pair[0] |= spread as u64;
        pair[1] = (spread >> BLOCK) as u64;
        self.len += count;
    }

    #[inline]
    fn window(&self, index: usize) -> u64 {
        window(&self.words, index)
    }

    /// The shortest start of the string that gives all of it when repeated.
    fn shortest_unit(&self) -> usize {
        let repeats = |unit: usize| {
            (unit..self.len)
                .step_by(BLOCK)
                .all(|at| (self.window(at) ^ self.window(at - unit)) & low_bits(self.len - at) == 0)
        };
        // Every unit is a multiple of the shortest, so prime factors can come off one at a time.
        let (mut unit, mut unfactored, mut factor) = (self.len, self.len, 2);
        while unfactored > 1 {
            if factor * factor > unfactored {
                factor = unfactored;
            }
            if unfactored % factor != 0 {
                factor += 1 + factor % 2;
                continue;
            }
            unfactored /= factor;
            if repeats(unit / factor) {
                unit /= factor;
            }
        }
        unit
    }
}
