//! The map folded onto a shaded cube, in perspective.

use aoc_common::picture::{Canvas, Colour, FRAME_RATE, Ink, Palette, Plan, Ramp, Sink};
use aoc_common::{Error, Grid, Point};
use glam::{Mat2, Quat, Vec2, Vec3};

use super::Scene;
use super::camera::{self, OnFace, Panel};
use super::marks::{self, HEADER, Placement, SMALLEST, vector};
use super::trail::{Ground, LINE, OPEN, Trail, WALL};
use crate::fold::cube::FACES;
use crate::{Net, Pose, Seam};

pub(super) const FOLDING_FRAMES: u64 = 3 * FRAME_RATE;
/// The width of a view, in sides of the cube.
const VIEW_SIDES: f32 = 1.8;
/// In a view with fewer pixels than this, labels would hide the map.
const LABELLED_VIEW: i64 = 240;
const SHADES: u8 = 40;
/// Towards the light, which moves with the camera.
const LIGHT: Vec3 = Vec3::new(-0.43, 0.67, 0.6);

pub(super) fn render(scene: &Scene, sink: &mut dyn Sink) -> Result<(), Error> {
    let net = scene.notes.net()?;
    let mut palette = Palette::default();
    let (usual, views) = if scene.schedule.is_some() { (480, 1) } else { (720, 2) };
    let to_scale = |scale| ((scale * net.side() as i64) as f32 * VIEW_SIDES).ceil() as i64;
    let view = scene.scale.map_or(usual, to_scale);
    let width = (views * view).max(marks::heading_width(&scene.caption(scene.route.moves.end)));
    let mut painter = Painter::new(net, &mut palette, view);
    let mut trail = Trail::new(scene, &mut palette);
    let plan = Plan { palette, frames: scene.frames(), subject: scene.subject() };
    let mut canvas = plan.begin(width, HEADER + view, sink)?;

    let turns = scene.schedule.map(|_| camera::follow(net, &walker_by_frame(scene, net)));
    for frame in 0..scene.frames() {
        trail.advance(scene.ticks_at(frame));
        canvas.clear();
        let opening = scene.schedule.map_or(0, |schedule| schedule.opening);
        // The flat net is held for a moment, and then eases shut.
        let time = (1.2 * frame as f32 / opening as f32 - 0.2).max(0.0);
        let time = if frame < opening { time } else { 1.0 };
        let folded = time * time * (3.0 - 2.0 * time);
        for index in 0..views {
            let turn = turns.as_ref().map_or(camera::corner_view(index == 1), |turns| {
                Quat::IDENTITY.slerp(turns[frame as usize], folded)
            });
            painter.corner = Point::new((width - views * view) / 2 + index * view, HEADER);
            painter.paint(&mut canvas, &trail, turn, folded);
            marks::ends(&mut canvas, scene, trail.walker.pose, |pose| painter.place(pose));
        }
        marks::heading(&mut canvas, scene, &trail);
        sink.frame(&canvas)?;
    }
    Ok(())
}

fn walker_by_frame(scene: &Scene, net: &Net) -> Vec<OnFace> {
    let (mut ticks, mut walker, mut now) = (scene.route.ticks(), scene.route.start(), 0);
    let at = |frame| {
        let passed = scene.ticks_at(frame) - std::mem::replace(&mut now, scene.ticks_at(frame));
        walker = ticks.by_ref().take(passed as usize).last().unwrap_or(walker);
        OnFace::new(net, walker.pose.point)
    };
    (0..scene.frames()).map(at).collect()
}

/// The cube in a picture.
pub(super) struct Painter<'a> {
    net: &'a Net,
    open: Ramp,
    wall: Ramp,
    /// Between the tiles, where they are large.
    lines: Ramp,
    /// The pixels along a view.
    view: i64,
    /// The view's top left.
    corner: Point,
    /// The faces as they were last painted.
    panels: [Panel; FACES],
    /// For each pixel of a view, one over the distance of what is drawn there.
    nearness: Vec<f32>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(net: &'a Net, palette: &mut Palette, view: i64) -> Self {
        let mut shades = |colour: Colour, lit| {
            palette.ramp(colour.mix(Colour(0), 0.25), colour.mix(Colour(0xb8c4ff), lit), SHADES)
        };
        let (open, wall, lines) = (shades(OPEN, 0.2), shades(WALL, 0.2), shades(LINE, 0.16));
        let (corner, panels) = (Point::ORIGIN, camera::panels(net, 1.0));
        Self { net, open, wall, lines, view, corner, panels, nearness: Vec::new() }
    }

    /// A point's pixel, from the view's top left.
    fn project(&self, point: Vec3) -> Vec2 {
        let width = self.view as f32;
        Vec2::new(point.x, -point.y) * camera::focal_length(width) / -point.z + width / 2.0
    }

    /// Where a mark on this tile goes, if it can be seen.
    pub(super) fn place(&self, pose: Pose) -> Option<Placement> {
        self.net.face_at(pose.point)?;
        let OnFace { face, at } = OnFace::new(self.net, pose.point);
        let radius = (1.3 * SMALLEST * VIEW_SIDES / self.view as f32)
            .clamp(0.4 / self.net.side() as f32, 0.4);
        let pixel = |at| self.project(self.panels[face].point(at));
        let [ahead, right] = [pose.facing, pose.facing.turn_right()]
            .map(|way| pixel(at + vector(way.step()) * radius) - pixel(at));
        let (centre, axes) = (vector(self.corner) + pixel(at), Mat2::from_cols(ahead, right));
        self.panels[face].faces_camera().then_some(Placement { centre, axes })
    }

    /// Numbers the faces and letters the seams as `explain` does, where they are seen squarely.
    fn labels(&self, canvas: &mut Canvas) {
        let numbers = (0..FACES).map(|face| (face, Vec2::ZERO, char::from(b'1' + face as u8)));
        let letter = |it: Seam| (it.from.face, vector(it.from.facing.step()), it.letter());
        for (face, towards, sign) in numbers.chain(self.net.seams().into_iter().map(letter)) {
            let point = self.panels[face].point(0.5 + 0.41 * towards);
            let is_square = self.panels[face].normal().dot(point.normalize()) < -0.25;
            if is_square && self.view >= LABELLED_VIEW {
                marks::sign(canvas, self.corner + marks::pixel(self.project(point)), sign);
            }
        }
    }

    /// Draws the cube, turned by `turn`. Only one that is not fully `folded` shows its inside.
    pub(super) fn paint(&mut self, canvas: &mut Canvas, trail: &Trail, turn: Quat, folded: f32) {
        self.panels = camera::seen(camera::panels(self.net, folded), turn);
        self.nearness = vec![0.0; (self.view * self.view) as usize];
        let shows = |(_, panel): &(usize, Panel)| folded < 1.0 || panel.faces_camera();
        for (face, panel) in self.panels.into_iter().enumerate().filter(shows) {
            let light = 0.5 + 0.5 * panel.normal().dot(LIGHT);
            let texture = match panel.faces_camera() {
                true => self.texture(trail, face, light * light),
                false => Grid::filled(1, 1, self.lines.at(1.2 - 0.7 * light)),
            };
            self.face(canvas, panel, &texture);
        }
        self.labels(canvas);
    }

    /// A face as the flat view would paint it, at about the size at which it is seen.
    fn texture(&self, trail: &Trail, face: usize, light: f32) -> Grid<Ink> {
        let [open, wall, line] = [self.open, self.wall, self.lines].map(|ramp| ramp.at(light));
        let cells = (self.net.side() as i64 / trail.shrink).max(1);
        let size = ((self.view as f32 / VIEW_SIDES) as i64 / cells).max(1);
        // A cell of several tiles may be sampled just off the net, which must leave no hole.
        let mut texture =
            Canvas { pixels: Grid::filled((cells * size) as usize, (cells * size) as usize, open) };
        let first = self.net.faces()[face].corner / trail.shrink;
        let (count, ground) = (Point::new(cells, cells), Ground { open, wall, line });
        trail.paint(&mut texture, Point::ORIGIN, first, count, size, ground);
        texture.pixels
    }

    /// Follows the ray through each pixel back to the panel.
    fn face(&mut self, canvas: &mut Canvas, panel: Panel, texture: &Grid<Ink>) {
        let (width, size) = (self.view as f32, texture.width());
        let outline = panel.corners().map(|corner| self.project(corner));
        let first = outline.into_iter().fold(Vec2::MAX, Vec2::min).max(Vec2::ZERO);
        let last = outline.into_iter().fold(Vec2::MIN, Vec2::max).ceil().min(Vec2::splat(width));
        let (to_panel, canvas_width) = (panel.axes.inverse(), canvas.pixels.width());
        let (step, texels) = (to_panel.x_axis, texture.cells());
        let texel = |along: f32, near: f32| {
            let texel = (along * size as f32 / near) as u32 as usize;
            if texel < size { texel } else { size - 1 }
        };
        let (half, focus) = (width / 2.0, camera::focal_length(width));
        for y in first.y as usize..last.y as usize {
            let leftmost = to_panel * Vec3::new(0.5 - half, half - y as f32 - 0.5, -focus);
            let start = (self.corner.y as usize + y) * canvas_width + self.corner.x as usize;
            let row = &mut canvas.pixels.cells_mut()[start..];
            let nearness = &mut self.nearness[y * self.view as usize..];
            // A debug build calls a function for each vector operation, so this uses plain floats.
            let (mut x, end) = (first.x as usize, last.x as usize);
            while x < end {
                // The place on the panel, times the ray's nearness.
                let across = leftmost.x + step.x * x as f32;
                let down = leftmost.y + step.y * x as f32;
                let near = leftmost.z + step.z * x as f32;
                // The slack leaves no crack where two faces meet.
                let (least, most) = (-1e-4 * near, 1.0001 * near);
                let hits = across >= least && down >= least && across <= most && down <= most;
                if hits && near > nearness[x] {
                    nearness[x] = near;
                    row[x] = texels[texel(down, near) * size + texel(across, near)];
                }
                x += 1;
            }
        }
    }
}
