//! The folded net and its seams, laid out to check a hand-written table against.

use std::io::{self, Write};

use aoc_common::{Error, Grid, Part, Point};

use crate::{Edge, Layout, Net, Notes, Pose, Seam};

/// The characters from one face to the next in the picture.
const BOX: Point = Point::new(10, 4);

pub(crate) fn write(notes: &Notes, out: &mut dyn Write) -> Result<(), Error> {
    let net = notes.net()?;
    let layout = Layout::of(net);
    let number = Layout::all().iter().take_while(|&other| *other != layout).count();
    let joins = "Edges with the same letter are joined.";
    writeln!(out, "A cube of side {}, in layout {number}. {joins}\n", net.side())?;
    writeln!(out, "{}", picture(net))?;
    write_seams(&net.seams(), out)?;

    writeln!(out)?;
    for part in Part::BOTH {
        let end @ Pose { point, facing } = notes.end(part)?;
        let sum = format!("1000 x {} + 4 x {} + {}", point.y + 1, point.x + 1, facing as u8);
        writeln!(out, "Part {part} ends at {end}: {sum} = {}", end.password())?;
    }
    Ok(())
}

fn write_seams(seams: &[Seam], out: &mut dyn Write) -> io::Result<()> {
    let edges = seams.iter().flat_map(|seam| [seam.from, seam.to]);
    let width = edges.map(|edge| edge.to_string().len()).max().unwrap_or(0);
    let heading = |name: &str| format!("face  {name:width$}  facing");
    let cells =
        |edge: Edge| format!("{:<5} {:width$}  {:6}", edge.face + 1, edge.to_string(), edge.facing);

    let ranges = "The first tile of a range leads to the first of the other.";
    writeln!(out, "Rows and columns count from 1. {ranges}\n")?;
    writeln!(out, "  seam  {}      {}  reverses", heading("from"), heading("to"))?;
    for seam in seams {
        let (letter, reverses) = (seam.letter(), if seam.reverses() { "yes" } else { "no" });
        writeln!(out, "  {letter}     {}  ->  {}  {reverses}", cells(seam.from), cells(seam.to))?;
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
