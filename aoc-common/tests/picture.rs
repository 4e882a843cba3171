//! The canvas, the palette and the limits on a picture.
#![cfg(feature = "tools")]

use std::io;

use aoc_common::Point;
use aoc_common::picture::{Canvas, Colour, Medium, Palette, Plan, Sink};

fn dots(canvas: &Canvas) -> String {
    canvas.pixels.to_string().replace('0', ".")
}

#[test]
fn what_falls_outside_the_canvas_is_clipped() {
    let mut canvas = Canvas::new(4, 3);
    canvas.fill(Point::new(-5, -5), Point::new(7, 6), 1);
    canvas.fill(Point::new(3, 1), Point::new(99, 99), 2);
    canvas.fill(Point::new(2, 2), Point::new(-1, 1), 3);
    assert_eq!(dots(&canvas), "11..\n...2\n...2\n");
}

#[test]
fn text_is_as_wide_as_promised_and_skips_what_the_font_lacks() {
    let mut canvas = Canvas::new(Canvas::text_width(1, "?t") as usize, 2);
    canvas.text(Point::ORIGIN, 1, "?t", 1);
    assert_eq!(dots(&canvas), "......11111\n........1..\n");
}

#[test]
fn a_ramp_runs_evenly_between_its_ends() {
    let mut palette = Palette::default();
    let ramp = palette.ramp(Colour(0x000000), Colour(0x2040ff), 3);
    let colours =
        [0.0, 0.5, 1.0, 9.0].map(|share| palette.colours()[usize::from(ramp.at(share))].0);
    assert_eq!(colours, [0x000000, 0x102080, 0x2040ff, 0x2040ff]);
}

struct Begun(bool);

impl Sink for Begun {
    fn medium(&self) -> Medium {
        Medium::Animation
    }

    fn begin(&mut self, _: &Plan, _: &Canvas) -> io::Result<()> {
        self.0 = true;
        Ok(())
    }

    fn frame(&mut self, _: &Canvas) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_picture_past_a_limit_is_refused_before_it_begins() {
    for (width, frames, fits) in [(8192, 1, true), (8193, 1, false), (1000, 4_000_001, false)] {
        let (plan, mut sink) =
            (Plan { palette: Palette::default(), frames, subject: "".into() }, Begun(false));
        assert_eq!((plan.begin(width, 1, &mut sink).is_ok(), sink.0), (fits, fits));
    }
}
