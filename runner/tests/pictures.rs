//! Decodes what `runner render` writes, and looks at what it shows.

mod common;

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;

use aoc_common::picture::Colour;
use aoc_common::{Grid, Part, Point, Solution};
use common::Folder;
use day17_pyroclastic::{Rock, Shape};
use day22_monkey_map::{EXAMPLE, Notes};

type Rgb = [u8; 3];
type Picture = Grid<Rgb>;

const WHITE: Rgb = [255; 3];
/// The top left of the flat map, and the rows above the cube.
const MAP: Point = Point::new(36, 96);
const HEADER: i64 = 60;

fn still(folder: &Folder, words: &str) -> Picture {
    folder.out(&format!("render {words} -o a.png"));
    let mut decoder = png::Decoder::new(BufReader::new(File::open(folder.path("a.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let size = reader.next_frame(&mut bytes).unwrap();
    let mut pixels = bytes.as_chunks().0.iter();
    Grid::from_fn(size.width as usize, size.height as usize, |_| *pixels.next().unwrap())
}

/// Shows `look` each frame as a viewer would see it, and gives the length in hundredths of a
/// second.
fn animation(folder: &Folder, words: &str, mut look: impl FnMut(&Picture)) -> u32 {
    folder.out(&format!("render {words} -o a.gif"));
    let mut decoder =
        gif::DecodeOptions::new().read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
    let palette: Vec<Rgb> = decoder.global_palette().unwrap().as_chunks().0.into();
    let (mut screen, mut length) =
        (Grid::filled(decoder.width().into(), decoder.height().into(), [0; 3]), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(i64::from(frame.top)..) {
            for (&ink, x) in row
                .iter()
                .zip(i64::from(frame.left)..)
                .filter(|&(&ink, _)| Some(ink) != frame.transparent)
            {
                screen[Point::new(x, y)] = palette[usize::from(ink)];
            }
        }
        length += u32::from(frame.delay);
        look(&screen);
    }
    length
}

fn centre(tile: Point) -> Point {
    MAP + tile * 40 + Point::new(20, 20)
}

fn brightness(pixel: Rgb) -> u32 {
    pixel.into_iter().map(u32::from).sum()
}

/// Whether a pixel is of the plain trail, which alone is more red than blue.
fn is_trail(pixel: Rgb) -> bool {
    pixel[0] > pixel[2]
}

#[test]
fn the_walker_is_where_the_trace_says_and_points_its_way() {
    let (folder, notes) = (Folder::new(), Notes::parse(EXAMPLE).unwrap());
    for part in Part::BOTH {
        for step in notes.walk(part).unwrap() {
            let picture = still(&folder, &format!("22 {part} --example --to {}", step.number));
            let (at, facing) =
                (centre(step.to.point), step.to.turned(step.asked.turn).facing.step());
            assert_eq!(
                [0, 10, -10].map(|ahead| picture[at + facing * ahead] == WHITE),
                [true, true, false],
                "{step:?}"
            );
        }
    }
}

#[test]
fn an_animation_shows_the_walker_at_the_end_of_each_move_in_order() {
    let notes = Notes::parse(EXAMPLE).unwrap();
    let mut ends = notes.walk(Part::Two).unwrap().map(|step| centre(step.to.point)).peekable();
    let length = animation(&Folder::new(), "22 2 --example", |frame| {
        _ = ends.next_if(|&at| frame[at] == WHITE)
    });
    assert_eq!(ends.next(), None);
    assert!((300..=2500).contains(&length), "{length}");
}

#[test]
fn older_trail_is_dimmer_and_facings_have_their_own_colours() {
    let passed =
        [(9, 0), (10, 2), (14, 9), (12, 10), (1, 6), (4, 5)].map(|(x, y)| centre(Point::new(x, y)));
    let plain = still(&Folder::new(), "22 2 --example --colors plain");
    assert!(passed.iter().all(|&at| is_trail(plain[at])));
    assert!(passed.map(|at| brightness(plain[at])).is_sorted_by(|older, newer| older < newer));

    let coloured = still(&Folder::new(), "22 2 --example");
    let strongest = |at: Point| (0..3).max_by_key(|&channel| coloured[at][channel]).unwrap();
    assert_eq!([passed[5], passed[3], passed[2]].map(strongest), [0, 1, 2]);
    let [nothing, open, wall] =
        [(0, 0), (8, 1), (9, 1)].map(|(x, y)| brightness(coloured[centre(Point::new(x, y))]));
    assert!(nothing + 60 < open && open + 60 < wall);
}

/// The separate patches of trail in a picture.
fn patches(picture: &Picture) -> usize {
    let mut left: HashSet<Point> =
        picture.points().filter(|&at| at.y >= HEADER && is_trail(picture[at])).collect();
    let mut count = 0;
    while let Some(&seed) = left.iter().next() {
        let mut pending = vec![seed];
        while let Some(at) = pending.pop() {
            pending.extend(left.take(&at).into_iter().flat_map(Point::neighbours));
        }
        count += 1;
    }
    count
}

#[test]
fn tiles_that_a_seam_joins_touch_on_the_cube() {
    let folder = Folder::new();
    for net in [0, 13, 38, 63] {
        let map =
            folder.out(&format!("generate 22 --net {net} --side 6 --moves 1")).replace('#', ".");
        // One lap, off-centre so that a reversed seam would show, crosses two faces of each view.
        for approach in ["R1L", "1R"] {
            folder.write("lap", format!("{}\n\n{approach}24", map.split_once("\n\n").unwrap().0));
            let picture = still(&folder, "22 lap --view cube --colors plain --from 2");
            let half = picture.width() / 2;
            let far_side = Grid::from_fn(half, picture.height(), |at| {
                picture[at + Point::new(half as i64, 0)]
            });
            assert_eq!(patches(&far_side), 1, "net {net}, {approach}");
        }
    }
}

#[test]
fn the_cube_animation_folds_the_net_and_keeps_the_walker_in_view() {
    let folder = Folder::new();
    folder.write("own", folder.out("generate 22 --net 50 --side 5"));
    let mut areas = Vec::new();
    let length = animation(&folder, "22 own --view cube --scale 20 --seconds 8", |frame| {
        let view = &frame.cells()[HEADER as usize * frame.width()..];
        assert!(view.contains(&WHITE));
        areas.push(view.iter().filter(|&&pixel| pixel != view[0]).count());
    });
    assert_eq!(length, 800);
    assert!(2 * areas[0] < areas[areas.len() - 1], "{areas:?}");
}

#[test]
fn the_tower_has_every_cell_in_its_shapes_colour_and_the_period_marked() {
    let picture = still(&Folder::new(), "17 --example --rocks 100 --scale 2");
    let count = |colour: Rgb| {
        picture.cells()[76 * picture.width()..].iter().filter(|&&pixel| pixel == colour).count()
    };
    assert_eq!(
        Colour::DISTINCT.map(|colour| count(colour.rgb())),
        [4, 5, 5, 4, 4].map(|cells| 20 * cells * 4)
    );
    assert_eq!(count(WHITE), 53 * 2);
}

#[test]
fn the_first_rock_is_pushed_and_falls_as_the_jets_say() {
    let mut places = Vec::new();
    animation(&Folder::new(), "17 --example --rocks 1", |frame| {
        let mut chamber = frame.points().filter(|at| at.x < 170);
        let corner = chamber.find(|&at| frame[at] == Colour::DISTINCT[0].rgb()).unwrap();
        places.push(((corner.x - 30) / 20, 22 - corner.y / 20));
    });
    places.dedup();
    assert_eq!(places, [(2, 3), (3, 3), (3, 2), (3, 1), (3, 0), (2, 0)]);
}

#[test]
fn a_failed_render_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("a.png", "old");
    folder.write("flat", "..\n\n1");
    assert_eq!(folder.run("render 22 2 flat --any-map -o a.png").status, 1);
    for absurd in ["22 --scale 1000", "22 --view cube --scale 1000", "17 --from 1 --rocks 1e18"] {
        let ran = folder.run(&format!("render {absurd} --example -o a.png"));
        assert!(ran.status == 2 && ran.err.contains("too large"), "{ran:?}");
    }
    assert_eq!(
        (folder.read("a.png").as_str(), folder.path("").read_dir().unwrap().count()),
        ("old", 2)
    );
}

#[test]
fn huge_maps_and_counts_are_scaled_down() {
    let folder = Folder::new();
    folder.write("long", ".".repeat(100_000) + "\n\n18446744073709551615R1");
    assert!(still(&folder, "22 long --any-map").width() < 1300);
    assert_eq!(folder.run("render 22 long --any-map --scale 1 -o a.gif").status, 2);
    assert_eq!(animation(&folder, "17 --example --rocks 1e18 --seconds 2 --scale 4", |_| {}), 200);
}

#[test]
fn a_cube_smaller_than_its_marks_is_still_drawn() {
    let folder = Folder::new();
    folder.write("tiny", folder.out("generate 22 --side 1"));
    assert_eq!(animation(&folder, "22 tiny --view cube --scale 1 --seconds 1", |_| {}), 100);
}

#[test]
fn a_rock_of_the_range_that_falls_deep_is_drawn() {
    let folder = Folder::new();
    folder.write("well", ">><><><>>><<");
    let mut tower = day17_pyroclastic::Tower::parse(">><><><>>><<").unwrap();
    let lowest = (39..60).map(|earlier| tower.landing(earlier).unwrap().rock.row).min().unwrap();
    assert!(lowest + 30 < tower.height_after(39).unwrap());
    let is_post = |rock: &Rock| rock.shape == Shape::Post;
    let posts = (0..60).map(|earlier| tower.landing(earlier).unwrap().rock).filter(is_post);
    let cells: u64 = posts.map(|post| post.top().saturating_sub(lowest).min(4)).sum();

    let picture = still(&folder, "17 well --from 40 --rocks 60 --scale 1");
    let drawn = picture.cells().iter().filter(|&&pixel| pixel == Colour::DISTINCT[3].rgb());
    assert_eq!(drawn.count() as u64, cells);
}

#[cfg(unix)]
#[test]
fn only_an_ordinary_writable_file_that_is_not_the_input_is_replaced() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("in.png", EXAMPLE);
    symlink("in.png", folder.path("alias.png")).unwrap();
    folder.write("kept.png", "old");
    std::fs::set_permissions(folder.path("kept.png"), PermissionsExt::from_mode(0o444)).unwrap();
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.arg(folder.path("pipe.png")).status().unwrap().success());
    for (words, why) in [
        ("in.png -o in.png", "it is the input"),
        ("in.png -o alias.png", "it is the input"),
        ("- -o in.png", "it is the input"),
        ("in.png -o kept.png", "read-only"),
        ("in.png -o pipe.png", "not an ordinary file"),
    ] {
        let input = File::open(folder.path("in.png")).unwrap();
        let ran = common::finish(folder.command(&format!("render 22 {words}")).stdin(input));
        assert!(ran.status == 1 && ran.err.contains(why), "{ran:?}");
    }
    assert_eq!(
        (folder.read("in.png").as_str(), folder.read("kept.png").as_str()),
        (EXAMPLE, "old")
    );

    symlink("target.png", folder.path("dangling.png")).unwrap();
    folder.out("render 22 in.png -o dangling.png");
    assert!(folder.path("dangling.png").is_symlink() && folder.path("target.png").is_file());
}
