//! `runner render`

mod animation;
mod still;

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::Path;

use aoc_common::Error;
use aoc_common::harness::printable;
use aoc_common::picture::{Canvas, FRAME_RATE, Medium, Plan, Sink};
use indicatif::{ProgressBar, ProgressStyle};

use super::opened::Opened;
use crate::failure::{Failure, Status};
use crate::files;
use crate::output::results::print;
use animation::Animation;

pub(super) fn run(mut opened: Opened, path: &Path) -> Result<Status, Failure> {
    let medium = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => Medium::Still,
        Some(extension) if extension == "gif" => Medium::Animation,
        _ => {
            return Err(Failure::usage(
                "--output ends in .png for a still, or .gif for an animation",
            ));
        }
    };
    let cannot_write =
        |error: io::Error| Failure::new(format!("cannot write {}: {error}", path.display()));

    if files::is_input(path, &opened.heading.input) {
        return Err(cannot_write(io::Error::other("it is the input")).help("name another --output"));
    }
    let destination = files::destination(path).map_err(cannot_write)?;

    // A file with no name: even a killed render leaves nothing behind.
    let mut draft = tempfile::tempfile_in(files::folder_of(&destination))
        .map_err(|error| cannot_write(error.kind().into()))?;
    let mut picture = Picture {
        medium,
        draft: &draft,
        palette: Vec::new(),
        animation: None,
        summary: String::new(),
        progress: ProgressBar::hidden(),
    };
    let drawn = opened.puzzle.render(opened.job.part, &opened.settings, &mut picture);
    picture.progress.finish_and_clear();
    drawn.map_err(|error| match error {
        Error::Io(error) => cannot_write(error),
        other => opened.input.failure(other),
    })?;
    let summary = picture.finish().map_err(cannot_write)?;
    draft.rewind().and_then(|()| files::replace(path, draft)).map_err(cannot_write)?;
    print(&format!(
        "Wrote {} ({}): {summary}\n",
        printable(&path.to_string_lossy()),
        opened.heading.label()
    ))?;
    Ok(Status::Fine)
}

/// Encodes frames into a draft file as they come.
struct Picture<'a> {
    medium: Medium,
    draft: &'a File,
    /// Red, green and blue for each ink.
    palette: Vec<u8>,
    animation: Option<Animation<BufWriter<&'a File>>>,
    summary: String,
    progress: ProgressBar,
}

impl Picture<'_> {
    fn finish(self) -> io::Result<String> {
        self.animation.map_or(Ok(()), Animation::finish)?;
        Ok(self.summary)
    }
}

impl Sink for Picture<'_> {
    fn medium(&self) -> Medium {
        self.medium
    }

    fn begin(&mut self, plan: &Plan, blank: &Canvas) -> io::Result<()> {
        self.palette = plan.palette.colours().iter().flat_map(|colour| colour.rgb()).collect();
        self.summary = format!(
            "{}, {} by {} pixels",
            plan.subject,
            blank.pixels.width(),
            blank.pixels.height()
        );
        if self.medium == Medium::Animation {
            self.summary += &format!(", {:.1} s", plan.frames as f64 / FRAME_RATE as f64);
            self.animation =
                Some(Animation::new(BufWriter::new(self.draft), &self.palette, blank)?);
            let style = ProgressStyle::with_template("Drawing {wide_bar} frame {pos} of {len}")
                .map_err(io::Error::other)?;
            self.progress = ProgressBar::new(plan.frames).with_style(style);
        }
        Ok(())
    }

    fn frame(&mut self, canvas: &Canvas) -> io::Result<()> {
        self.progress.inc(1);
        match &mut self.animation {
            Some(animation) => animation.add(canvas),
            None => still::write(BufWriter::new(self.draft), &self.palette, canvas),
        }
    }
}
