//! The folded net and its seams, laid out to check a hand-written table against.

use std::io::Write;

use aoc_common::{Error, Grid, Part, Point};

use crate::{Layout, Net, Notes, Pose};

/// The characters from one face to the next in the picture.
const BOX: Point = Point::new(10, 4);

pub(crate) fn write(notes: &Notes, out: &mut dyn Write) -> Result<(), Error> {
    let net = notes.net()?;
    let layout = Layout::of(net);
    let number = Layout::all().iter().take_while(|&other| *other != layout).count();
    writeln!(
        out,
        "A cube of side {}, in layout {number}. Edges with the same letter are joined.\n",
        net.side()
    )?;
    write!(out, "{}", picture(net))?;

    writeln!(
        out,
        "\nRows and columns count from 1. The first tile of a range leads to the first of the other.\n"
    )?;
    let seams = net.seams();
    let width = seams
        .iter()
        .flat_map(|seam| [seam.from, seam.to])
        .map(|edge| edge.to_string().len())
        .max()
        .unwrap_or(0);
    let side =
        |face: &str, tiles: &str, facing: &str| format!("{face:5} {tiles:width$}  {facing:6}");
    writeln!(
        out,
        "  seam  {}      {}  reverses",
        side("face", "from", "facing"),
        side("face", "to", "facing")
    )?;
    for seam in seams {
        let [from, to] = [seam.from, seam.to].map(|edge| {
            side(&(edge.face + 1).to_string(), &edge.to_string(), &edge.facing.to_string())
        });
        writeln!(
            out,
            "  {}     {from}  ->  {to}  {}",
            seam.letter(),
            if seam.reverses() { "yes" } else { "no" }
        )?;
    }

    writeln!(out)?;
    for part in Part::BOTH {
        let end @ Pose { point, facing } = notes.end(part)?;
        let sum = format!("1000 x {} + 4 x {} + {}", point.y + 1, point.x + 1, facing as u8);
        writeln!(out, "Part {part} ends at {end}: {sum} = {}", end.password())?;
    }
    Ok(())
}

/// The net, with a number on each face and a letter on each seam.
pub(crate) fn picture(net: &Net) -> String {
    let layout = Layout::of(net);
    let grid = layout.grid();
    let mut page =
        Grid::filled(grid.width() * BOX.x as usize + 1, grid.height() * BOX.y as usize + 1, ' ');
    let seams = net.seams();
    for (face, cell) in grid.points().filter(|&cell| grid[cell]).enumerate() {
        let corner = Point::new(cell.x * BOX.x, cell.y * BOX.y);
        for at in Point::rectangle(BOX + Point::new(1, 1)) {
            page[corner + at] = match (at.x % BOX.x, at.y % BOX.y) {
                (0, 0) => '+',
                (0, _) => '|',
                (_, 0) => '-',
                _ => ' ',
            };
        }
        let centre = corner + Point::new(BOX.x / 2, BOX.y / 2);
        page[centre] = char::from(b'1' + face as u8);
        for seam in seams.iter().filter(|seam| seam.from.face == face) {
            let step = seam.from.facing.step();
            page[centre + Point::new(3 * step.x, step.y)] = seam.letter();
        }
    }
    page.to_string().lines().map(|line| format!("  {}\n", line.trim_end())).collect()
}
