//! A long string of bits, set at walls, in which the next wall is found in constant time.

use std::sync::OnceLock;

use aoc_common::scan::{BLOCK, Bits, low_bits};

/// So many words are searched one by one first. Most large maps then never build the table.
const NEAR: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Walls {
    pub(crate) bits: Bits,
    /// For each word, the first from there on that has a wall. Only long clear moves need it.
    next_walled: OnceLock<Vec<u32>>,
}

impl Walls {
    /// This many bits, all open.
    pub(crate) fn new(bits: usize) -> Self {
        Self { bits: Bits::zeros(bits), next_walled: OnceLock::new() }
    }

    /// The clear bits, up to `most`, from `offset` bits past the start of `word`.
    #[inline]
    pub(crate) fn clear_from(&self, word: usize, offset: usize, most: usize) -> usize {
        let word = word + offset / BLOCK;
        // The bits from `most` on count as walls.
        match self.bits.window(word * BLOCK + offset % BLOCK) | !low_bits(most) {
            0 => most.min(self.first_from_word(word + 1) - word * BLOCK - offset % BLOCK),
            near => near.trailing_zeros() as usize,
        }
    }

    #[cold]
    fn first_from_word(&self, word: usize) -> usize {
        let words = &self.bits.words;
        let first_in = |walled: usize| walled * BLOCK + words[walled].trailing_zeros() as usize;
        if let Some(near) = words[word..].iter().take(NEAR).position(|&word| word != 0) {
            return first_in(word + near);
        }
        let next_walled = self.next_walled.get_or_init(|| {
            let mut next = vec![words.len() as u32; words.len() + 1];
            for (index, &word) in words.iter().enumerate().rev() {
                next[index] = if word == 0 { next[index + 1] } else { index as u32 };
            }
            next
        });
        let walled = next_walled[word] as usize;
        if walled < words.len() { first_in(walled) } else { usize::MAX }
    }
}
