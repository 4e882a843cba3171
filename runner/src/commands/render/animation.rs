//! GIF output. A frame holds only the rectangle that changed since the one before.

use std::io::{self, Write};
use std::ops::Range;

use aoc_common::picture::{Canvas, FRAME_RATE, Ink};

/// Hundredths of a second for each frame.
const DELAY: u16 = (100 / FRAME_RATE) as u16;
/// One row in this many is looked at to choose how a frame is stored.
const SAMPLED: usize = 23;

/// A way to store a line, given its old pixels and its new ones.
type Form<'a> = &'a dyn Fn([&[Ink]; 2]) -> Vec<Ink>;

pub(super) struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    /// The index after the palette's last.
    transparent: Ink,
    shown: Option<Canvas>,
    /// The latest frame, held back since any that are the same only lengthen it.
    pending: Option<gif::Frame<'static>>,
}

impl<W: Write> Animation<W> {
    pub(super) fn new(out: W, palette: &[u8], blank: &Canvas) -> io::Result<Self> {
        let (width, height) = (blank.pixels.width() as u16, blank.pixels.height() as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[palette, &[0; 3]].concat())
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, transparent: (palette.len() / 3) as Ink, shown: None, pending: None })
    }

    pub(super) fn add(&mut self, canvas: &Canvas) -> io::Result<()> {
        let pixels = &canvas.pixels;
        let frame = match (&self.shown, &mut self.pending) {
            (Some(shown), Some(pending)) if shown == canvas => {
                pending.delay = pending.delay.saturating_add(DELAY);
                return Ok(());
            }
            (Some(shown), _) => self.changes(shown, canvas),
            (None, _) => frame(0..pixels.width(), 0..pixels.height(), pixels.cells().into()),
        };
        self.flush()?;
        (self.pending, self.shown) = (Some(frame), Some(canvas.clone()));
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some(frame) = self.pending.take() else { return Ok(()) };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    fn changes(&self, old: &Canvas, new: &Canvas) -> gif::Frame<'static> {
        let width = new.pixels.width();
        let lines = || old.pixels.cells().chunks(width).zip(new.pixels.cells().chunks(width));
        let (mut columns, mut rows) = (width..0, new.pixels.height()..0);
        for (y, (old, new)) in lines().enumerate().filter(|(_, (old, new))| old != new) {
            let differs = |&x: &usize| old[x] != new[x];
            columns.start = (0..columns.start).find(differs).unwrap_or(columns.start);
            columns.end = (columns.end..width).rfind(differs).map_or(columns.end, |x| x + 1);
            rows = rows.start.min(y)..y + 1;
        }

        let changed = lines().take(rows.end).skip(rows.start);
        let changed = changed.map(|(old, new)| [old, new].map(|line| &line[columns.clone()]));
        let whole = |[_, new]: [&[Ink]; 2]| new.to_vec();
        let sparse = |[old, new]: [&[Ink]; 2]| {
            let ink = |(old, &new): (&Ink, &Ink)| if *old == new { self.transparent } else { new };
            let pixels = old.iter().zip(new).map(ink);
            if old == new { vec![self.transparent; new.len()] } else { pixels.collect() }
        };
        // Where everything moves, leaving out the unchanged pixels only breaks up runs of colour.
        // A few rows are enough to tell.
        let runs = |form: Form| -> usize {
            changed.clone().step_by(SAMPLED).map(|line| form(line).chunk_by(Ink::eq).count()).sum()
        };
        let form: Form = if runs(&sparse) < runs(&whole) { &sparse } else { &whole };
        let pixels = Vec::from_iter(changed.map(form)).concat();
        gif::Frame { transparent: Some(self.transparent), ..frame(columns, rows, pixels) }
    }
}

fn frame(columns: Range<usize>, rows: Range<usize>, pixels: Vec<Ink>) -> gif::Frame<'static> {
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        buffer: pixels.into(),
        delay: DELAY,
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
