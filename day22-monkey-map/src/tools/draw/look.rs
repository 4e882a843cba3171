//! One moment of the walk on both views, for a front end that steps, turns and points.

use aoc_common::picture::{Caption, Colour, Cue, Palette, Plan, Sink, Theme};
use aoc_common::{Direction, Error, Part, Point};
use glam::{Quat, Vec3};

use super::camera::{self, OnFace};
use super::marks::{Placement, vector};
use super::{Scene, cube::Painter, flat::Sheet, route::Route, trail::Trail};
use crate::tools::{crossings::Crossings, trace::commentary, trace::watch};
use crate::{Event, Net, Notes, Pose, Seam};

/// The pixels along the flat map's longer side, and along the cube's view.
const EXTENT: i64 = 600;
/// The moves that leave a trail.
const TRAIL: usize = 60;
/// The part of its way to the walker that a following camera goes in a frame.
const EASING: f32 = 0.12;

/// How the map is looked at, and what is marked on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// How the cube is turned.
    turn: Quat,
    /// Whether each frame turns the cube, to bring the walker into view.
    pub follows: bool,
    /// From 0, flat, to 1, a cube.
    pub folded: f32,
    /// A seam near this is lit.
    pub cursor: Option<Cursor>,
    /// Where the move should end, if some solver goes wrong in it.
    pub expected: Option<Pose>,
    /// Where that solver ends it.
    pub seen: Option<Pose>,
}

/// A place in one of the pictures.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// 0 for the flat map, and 1 for the cube.
    pub view: usize,
    /// The pixel.
    pub at: Point,
}

/// A step off the map's outline, whether or not a wall stops it.
#[derive(Clone, Copy, PartialEq)]
struct Hop {
    from: Pose,
    to: Pose,
}

/// Where a mark goes in a view, if it can be seen there.
type Placer<'a> = dyn Fn(usize, Pose) -> Option<Placement> + 'a;

impl Hop {
    fn of(event: Event) -> Option<Self> {
        match event {
            Event::Crossed { from, to } => Some(Self { from, to }),
            Event::Blocked { at, wall } if event.meets_outline() => {
                Some(Self { from: at, to: wall })
            }
            _ => None,
        }
    }
}

impl Look {
    /// Turns the cube as if it were dragged by so many of its widths.
    pub fn drag(&mut self, right: f32, down: f32) {
        self.turn = Quat::from_scaled_axis(4.0 * Vec3::new(down, right, 0.0)) * self.turn;
    }

    /// How the cube is seen in this frame. It lies like the flat map once it is unfolded.
    fn aim(&mut self, net: &Net, walker: Pose) -> Quat {
        let sight = self.turn * OnFace::new(net, walker.point).lean(&camera::panels(net, 1.0));
        let wanted = Quat::from_rotation_arc(sight.normalize(), Vec3::Z) * self.turn;
        self.turn = self.turn.slerp(wanted, if self.follows { EASING } else { 0.0 }).normalize();
        Quat::IDENTITY.slerp(self.turn, self.folded)
    }

    /// The hop that starts nearest to the cursor, if one is near.
    fn pointed(&self, hops: &[Hop], place: &Placer) -> Option<Hop> {
        let Cursor { view, at } = self.cursor?;
        let near = |&hop: &Hop| {
            let mark = place(view, hop.from)?;
            let distance = vector(at).distance(mark.centre + 0.5 * mark.axes.x_axis);
            (distance < 2.5 * mark.reach()).then_some((distance, hop))
        };
        Some(hops.iter().filter_map(near).min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}

impl Notes {
    /// Gives `sink` a picture of the flat map, and one of the cube if the map folds. A move has a
    /// beat for each step, and one for its turn.
    pub fn show(
        &self,
        part: Part,
        when: Cue,
        look: &mut Look,
        sink: &mut dyn Sink,
    ) -> Result<Caption, Error> {
        let number = when.step.min(self.moves().len() as u64) as usize;
        let shrink = (self.size().x.max(self.size().y) - 1) / EXTENT + 1;
        let route = Route::new(self, part, number.saturating_sub(TRAIL)..number, shrink)?;
        let beats = route.ticks().filter(|tick| tick.number == number).count();
        let ticks = route.ticks().count() - beats.saturating_sub(when.beat);
        let (schedule, scale, plain) = (None, None, false);
        let scene = Scene { notes: self, part, route, schedule, scale, extent: EXTENT, plain };

        let mut palette = Palette::default();
        let sheet = Sheet::new(&scene, &mut palette, 0, 0);
        let mut cube = self.net().ok().map(|net| Painter::new(net, &mut palette, EXTENT));
        let mut trail = Trail::new(&scene, &mut palette);
        let wrong = palette.add(Colour::WRONG);
        let along_seam = palette.ramp(Colour(0xfff04d), Colour(0xb04dff), 32);
        let plan = Plan { palette, frames: 1, subject: String::new() };
        let mut views = vec![plan.clone().begin(sheet.size.x, sheet.size.y, sink)?];
        trail.advance(ticks as u64);
        sheet.paint(&mut views[0], &scene, &trail);
        if let Some(cube) = &mut cube {
            views.push(plan.begin(EXTENT, EXTENT, sink)?);
            let turn = look.aim(self.net()?, trail.walker.pose);
            cube.paint(&mut views[1], &trail, turn, look.folded);
        }
        let place = |view, pose| match view {
            0 => Some(sheet.place(pose)),
            _ => cube.as_ref()?.place(pose),
        };

        let (text, last_hop) = self.describe(part, number)?;
        let seams = self.net().map_or(Vec::new(), |net| self.hops(net, part));
        let pointed = look.pointed(&seams.concat(), &place);
        let lit = pointed.or(look.expected.and(last_hop));
        let seam = seams.into_iter().find(|seam| lit.is_some_and(|hop| seam.contains(&hop)));
        let (bright, seam) = (Theme::BRIGHT, seam.unwrap_or_default());
        let arrows = match pointed {
            Some(hop) => [(Some(hop.from), bright, "from"), (Some(hop.to), bright, "to")],
            None => [(look.seen, wrong, "yours"), (look.expected, bright, "true")],
        };
        for (view, canvas) in views.iter_mut().enumerate() {
            for (index, hop) in seam.iter().enumerate() {
                let ink = along_seam.at((index as f32 + 0.5) / seam.len() as f32);
                for mark in [hop.from, hop.to].into_iter().filter_map(|pose| place(view, pose)) {
                    mark.paint(canvas, ink, |at| at.length() < 0.5);
                }
            }
            let walker = place(view, trail.walker.pose).filter(|_| look.expected.is_none());
            walker.inspect(|mark| mark.walker(canvas, bright));
            for (&(pose, ink, name), side) in arrows.iter().zip([Direction::Up, Direction::Down]) {
                let Some(mark) = pose.and_then(|pose| place(view, pose)) else { continue };
                mark.walker(canvas, ink);
                mark.name(canvas, name, side);
            }
            sink.frame(canvas)?;
        }
        let aside = pointed.map(|Hop { from, to }| format!("A step from {from} leads to {to}."));
        Ok(Caption { beats, text, aside: aside.unwrap_or_default() })
    }

    /// A move in words, and its last hop.
    fn describe(&self, part: Part, number: usize) -> Result<(String, Option<Hop>), Error> {
        let mut events = Vec::new();
        let step = watch(self, part, number.max(1), &mut events).ok_or("the path has no move")?;
        let remarks = commentary(&Crossings::of(self, part), step, &events).join("; ");
        let text = format!("Move {number}: {remarks}. It ends at {}.", step.to);
        Ok((text, events.into_iter().rev().find_map(Hop::of)))
    }

    /// For each seam, where each of its tiles leads in this part.
    fn hops(&self, net: &Net, part: Part) -> Vec<Vec<Hop>> {
        let of_seam = |seam: Seam| {
            let mut hops = Vec::new();
            for tile in 0..net.side() as i64 {
                let from = seam.from.at(tile);
                self.board.advance(part, from, 1, |event| hops.extend(Hop::of(event)));
            }
            hops
        };
        net.seams().into_iter().map(of_seam).collect()
    }
}

#[cfg(test)]
mod tests {
    use aoc_common::picture::{Canvas, Medium};

    use super::*;
    use crate::{Layout, Recipe};

    struct Views(Vec<Canvas>);

    impl Sink for Views {
        fn medium(&self) -> Medium {
            Medium::Still
        }

        fn begin(&mut self, _: &Plan, _: &Canvas) -> std::io::Result<()> {
            Ok(())
        }

        fn frame(&mut self, canvas: &Canvas) -> std::io::Result<()> {
            self.0.push(canvas.clone());
            Ok(())
        }
    }

    fn views(notes: &Notes, step: u64, beat: usize, mut look: Look) -> Vec<Canvas> {
        let mut views = Views(Vec::new());
        notes.show(Part::Two, Cue { step, beat }, &mut look, &mut views).unwrap();
        views.0
    }

    #[test]
    fn a_move_starts_as_the_one_before_it_ends() {
        let notes = Notes::parse(crate::EXAMPLE).unwrap();
        for step in 1..7 {
            let ended = views(&notes, step, usize::MAX, Look::default());
            assert!(ended == views(&notes, step + 1, 0, Look::default()));
            assert!(ended != views(&notes, step, 0, Look::default()));
        }
    }

    /// Walls, where no walker stands, lead somewhere too.
    #[test]
    fn every_tile_of_every_seam_leads_to_its_partner() {
        for layout in Layout::all() {
            let text = Recipe { layout: layout.clone(), ..Recipe::with_side(3) }.generate();
            let notes = Notes::parse(&text).unwrap();
            let net = notes.net().unwrap();
            for (hops, seam) in notes.hops(net, Part::Two).into_iter().zip(net.seams()) {
                let hop = |tile| Hop { from: seam.from.at(tile), to: seam.to.at(tile) };
                assert!(hops == [0, 1, 2].map(hop), "{text}");
            }
        }
    }

    #[test]
    fn a_solver_may_end_off_the_map() {
        let notes = Notes::parse(crate::EXAMPLE).unwrap();
        let look = Look { expected: Some(notes.start()), ..Look::default() };
        let seen = Some(Pose { point: Point::new(1, 1), ..notes.start() });
        let [without, with] = [look, Look { seen, ..look }].map(|look| views(&notes, 1, 0, look));
        assert!(without[0] != with[0] && without[1] == with[1]);
    }
}
