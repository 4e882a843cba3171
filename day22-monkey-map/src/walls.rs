//! A long string of bits, set at walls, in which the next wall is found in constant time.

use std::sync::OnceLock;

use aoc_common::scan::{BLOCK, low_bits, window};

#[derive(Clone, Debug)]
pub(crate) struct Walls {
    pub(crate) words: Vec<u64>,
    /// For each word, the first from there on that has a wall. Only long clear moves need it.
    next_walled: OnceLock<Vec<u32>>,
}

impl Walls {
    /// This many bits, all open.
    pub(crate) fn new(bits: usize) -> Self {
        Self { words: vec![0; bits / BLOCK + 2], next_walled: OnceLock::new() }
    }

    pub(crate) fn set(&mut self, bit: usize) {
        self.words[bit / BLOCK] |= 1 << (bit % BLOCK);
    }

    #[inline]
    pub(crate) fn is_set(&self, bit: usize) -> bool {
        self.words[bit / BLOCK] >> (bit % BLOCK) & 1 == 1
    }

    /// The clear bits, up to `most`, from `offset` bits past the start of `word`.
    #[inline]
    pub(crate) fn clear_from(&self, word: usize, offset: usize, most: usize) -> usize {
        let word = word + offset / BLOCK;
        // The bits from `most` on count as walls.
        match window(&self.words[word..], offset % BLOCK) | !low_bits(most) {
            0 => most.min(self.first_from_word(word + 1) - word * BLOCK - offset % BLOCK),
            near => near.trailing_zeros() as usize,
        }
    }

    #[cold]
    fn first_from_word(&self, word: usize) -> usize {
        let next_walled = self.next_walled.get_or_init(|| {
            let mut next = vec![self.words.len() as u32; self.words.len() + 1];
            for (index, &word) in self.words.iter().enumerate().rev() {
                next[index] = if word == 0 { next[index + 1] } else { index as u32 };
            }
            next
        });
        let walled = next_walled[word] as usize;
        self.words
            .get(walled)
            .map_or(usize::MAX, |word| walled * BLOCK + word.trailing_zeros() as usize)
    }
}
