//! `runner render`

mod animation;

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::Path;

use aoc_common::harness::{Case, Solving, printable};
use aoc_common::picture::{Canvas, FRAME_RATE, Medium, Plan, Sink};
use aoc_common::{Error, Part};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{Failure, Status};
use crate::files;
use crate::output::{Heading, print};
use animation::Animation;

pub(super) fn run(
    mut solving: Solving,
    part: Option<Part>,
    path: &Path,
) -> Result<Status, Failure> {
    let Case { input, assignment, .. } = solving.case;
    let medium = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => Medium::Still,
        Some(extension) if extension == "gif" => Medium::Animation,
        _ => return Err(Failure::usage("--output ends in .png (a still) or .gif (an animation)")),
    };
    let cannot_write =
        |error: io::Error| Failure::new(format!("cannot write {}: {error}", path.display()));

    if files::is_input(path, &input.name) {
        return Err(cannot_write(io::Error::other("it is the input")).help("name another --output"));
    }
    let destination = files::destination(path).map_err(cannot_write)?;

    // A file with no name: even a killed render leaves nothing behind.
    let mut draft = tempfile::tempfile_in(files::folder_of(&destination))
        .map_err(|error| cannot_write(error.kind().into()))?;
    let mut picture = PictureFile {
        medium,
        draft: &draft,
        palette: Vec::new(),
        animation: None,
        summary: String::new(),
        progress: ProgressBar::hidden(),
    };
    let drawn = solving.puzzle.render(part, &assignment.settings, &mut picture);
    picture.progress.finish_and_clear();
    drawn.map_err(|error| match error {
        Error::Io(error) => cannot_write(error),
        other => Failure::about(input, other),
    })?;
    let summary = picture.finish().map_err(cannot_write)?;
    draft.rewind().and_then(|()| files::replace(path, draft)).map_err(cannot_write)?;
    let (name, label) = (printable(&path.to_string_lossy()), Heading::of(&solving).label());
    print(&format!("Wrote {name} ({label}): {summary}\n"))?;
    Ok(Status::Fine)
}

/// Encodes frames into a draft file as they come.
struct PictureFile<'a> {
    medium: Medium,
    draft: &'a File,
    /// Red, green and blue for each ink.
    palette: Vec<u8>,
    animation: Option<Animation<BufWriter<&'a File>>>,
    summary: String,
    progress: ProgressBar,
}

impl PictureFile<'_> {
    fn finish(self) -> io::Result<String> {
        self.animation.map_or(Ok(()), Animation::finish)?;
        Ok(self.summary)
    }
}

impl Sink for PictureFile<'_> {
    fn medium(&self) -> Medium {
        self.medium
    }

    fn begin(&mut self, plan: &Plan, blank: &Canvas) -> io::Result<()> {
        self.palette = plan.palette.colours().iter().flat_map(|colour| colour.rgb()).collect();
        let (width, height) = (blank.pixels.width(), blank.pixels.height());
        self.summary = format!("{}, {width} by {height} pixels", plan.subject);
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
            None => write_still(self.draft, &self.palette, canvas),
        }
    }
}

fn write_still(file: &File, palette: &[u8], canvas: &Canvas) -> io::Result<()> {
    let (width, height) = (canvas.pixels.width() as u32, canvas.pixels.height() as u32);
    let mut encoder = png::Encoder::new(BufWriter::new(file), width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    // Differences between palette indices mean nothing, so filters only get in the way.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels.cells())?;
    Ok(writer.finish()?)
}
