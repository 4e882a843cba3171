//! Frames, for the page's canvases.

use std::io;

use aoc_common::picture::{Canvas, Caption, Cue, Medium, Plan, Sink};
use aoc_common::{Direction, Point};
use day22_monkey_map::{Cursor, Pose};
use wasm_bindgen::prelude::*;

use crate::{Contents, Loaded, part};

#[wasm_bindgen]
extern "C" {
    /// Takes a frame's pictures.
    #[wasm_bindgen(typescript_type = "{ show(rgba: Uint8Array, width: number): void }")]
    pub type Screen;

    #[wasm_bindgen(method)]
    fn show(this: &Screen, rgba: &[u8], width: usize);
}

/// Turns inks into the colours of a screen.
struct Colours {
    screen: Screen,
    rgba: [[u8; 4]; 256],
}

impl Sink for Colours {
    fn medium(&self) -> Medium {
        Medium::Still
    }

    fn begin(&mut self, plan: &Plan, _: &Canvas) -> io::Result<()> {
        for (rgba, colour) in self.rgba.iter_mut().zip(plan.palette.colours()) {
            rgba[..3].copy_from_slice(&colour.rgb());
        }
        Ok(())
    }

    fn frame(&mut self, Canvas { pixels }: &Canvas) -> io::Result<()> {
        let rgba: Vec<_> = pixels.cells().iter().map(|&ink| self.rgba[usize::from(ink)]).collect();
        self.screen.show(rgba.as_flattened(), pixels.width());
        Ok(())
    }
}

#[wasm_bindgen]
impl Loaded {
    /// Folds the cube, and drags it by so many of its widths.
    pub fn handle(&mut self, folded: f32, follows: bool, right: f32, down: f32) {
        (self.look.folded, self.look.follows) = (folded, follows);
        self.look.drag(right, down);
    }

    /// Points at a pixel of a view, or at none. A finding's `slip` has the column, row and facing
    /// of a step's true end, and then of the solver's.
    pub fn mark(&mut self, view: Option<usize>, x: f64, y: f64, slip: &[f64]) {
        let point = |x, y| Point::new(x as i64, y as i64);
        let pose = |&[x, y, way]: &[f64; 3]| Pose {
            point: point(x, y),
            facing: Direction::ALL[way as usize],
        };
        let mut ends = slip.as_chunks().0.iter().map(pose);
        (self.look.expected, self.look.seen) = (ends.next(), ends.next());
        self.look.cursor = view.map(|view| Cursor { view, at: point(x, y) });
    }

    /// Draws a moment of a part. Gives its [`Caption`], as JSON.
    pub fn draw(
        &mut self,
        number: u8,
        step: f64,
        beat: usize,
        screen: Screen,
    ) -> Result<String, JsError> {
        let sink = &mut Colours { screen, rgba: [[u8::MAX; 4]; 256] };
        let cue = Cue { step: step as u64, beat };
        let Caption { beats, text, aside } = match &mut self.contents {
            Contents::Tower(tower) => {
                tower.show(cue, self.look.seen.map(|seen| seen.point), sink)?
            }
            Contents::Notes(notes) => notes.show(part(number), cue, &mut self.look, sink)?,
        };
        Ok(serde_json::json!({ "beats": beats, "text": text, "aside": aside }).to_string())
    }
}
