//! The geometry of the cube view: where each face is, and where the camera looks from.
//!
//! The folded cube reaches from -1 to 1 on each axis.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4, PI};

use aoc_common::{Direction, Point};
use glam::{Affine3A, Mat3, Quat, Vec2, Vec3};

use super::marks::vector;
use crate::Net;
use crate::fold::cube::FACES;

/// From the camera to the cube's centre.
const DISTANCE: f32 = 7.0;
/// The frames on each side of a moment that its view is averaged over.
const SMOOTHING: usize = 24;
/// The least cosine between the walker's face and the line of sight.
const SQUARELY: f32 = 0.45;

/// A face in space. `axes` takes (x, y, 1) to a point on it, where x and y run from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) axes: Mat3,
}

impl Panel {
    pub(super) fn point(self, at: Vec2) -> Vec3 {
        self.axes * at.extend(1.0)
    }

    pub(super) fn corners(self) -> [Vec3; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|at| self.point(at))
    }

    pub(super) fn normal(self) -> Vec3 {
        self.axes.y_axis.cross(self.axes.x_axis).normalize()
    }

    /// Whether a camera at the origin sees its outside.
    pub(super) fn faces_camera(self) -> bool {
        self.normal().dot(self.axes.z_axis) < 0.0
    }

    fn moved(self, by: Affine3A) -> Self {
        let Mat3 { x_axis, y_axis, z_axis } = self.axes;
        let [right, down] = [x_axis, y_axis].map(|axis| by.transform_vector3(axis));
        Self { axes: Mat3::from_cols(right, down, by.transform_point3(z_axis)) }
    }
}

/// The faces when `folded` is from 0, flat, to 1, a cube. The cube is the solver's own frames, and
/// it opens at the edges that the page has.
pub(super) fn panels(net: &Net, folded: f32) -> [Panel; FACES] {
    let (faces, side) = (net.faces(), net.side() as i64);
    let mut opened = [None; FACES];
    let mut pending = vec![(0, Affine3A::IDENTITY)];
    while let Some((face, motion)) = pending.pop() {
        opened[face] = Some(motion);
        let beside = |way: &Direction| net.face_at(faces[face].corner + way.step() * side);
        for next in Direction::ALL.iter().filter_map(beside).filter(|&it| opened[it].is_none()) {
            let [here, there] = [face, next].map(|face| faces[face].frame.normal.as_vec3());
            let swing = Affine3A::from_axis_angle(there.cross(here), (1.0 - folded) * FRAC_PI_2);
            let hinge = Affine3A::from_translation(here + there);
            pending.push((next, motion * hinge * swing * hinge.inverse()));
        }
    }
    std::array::from_fn(|face| {
        let frame = faces[face].frame;
        let [right, down, normal] =
            [frame.right, frame.down, frame.normal].map(|axis| axis.as_vec3());
        Panel { axes: Mat3::from_cols(2.0 * right, 2.0 * down, normal - right - down) }
            .moved(opened[face].unwrap_or_default())
    })
}

/// A tile's centre, within its face.
#[derive(Clone, Copy)]
pub(super) struct OnFace {
    pub(super) face: usize,
    pub(super) at: Vec2,
}

impl OnFace {
    pub(super) fn new(net: &Net, point: Point) -> Self {
        let face = net.face_at(point).expect("the walker is on the map");
        Self { face, at: (vector(point - net.faces()[face].corner) + 0.5) / net.side() as f32 }
    }

    /// Where to look at it from. Leaning towards the nearest corner keeps three faces in view.
    pub(super) fn lean(self, cube: &[Panel; FACES]) -> Vec3 {
        let point = cube[self.face].point(self.at);
        point + (4.0 * point).clamp(Vec3::NEG_ONE, Vec3::ONE)
    }
}

/// The panels as a camera at the origin sees them, looking down -z. They are turned by `turn`, and
/// far enough away to fit the view as the cube does.
pub(super) fn seen(panels: [Panel; FACES], turn: Quat) -> [Panel; FACES] {
    let corners = || panels.iter().flat_map(|panel| panel.corners());
    let centre =
        (corners().fold(Vec3::MAX, Vec3::min) + corners().fold(Vec3::MIN, Vec3::max)) / 2.0;
    let radius = corners().map(|corner| corner.distance(centre)).fold(0.0, f32::max);
    let away = Vec3::NEG_Z * DISTANCE * radius / 3f32.sqrt();
    let centred = Affine3A::from_translation(-centre);
    panels.map(|panel| panel.moved(Affine3A::from_rotation_translation(turn, away) * centred))
}

/// The focal length at which the cube just fits a view of this width.
pub(super) fn focal_length(width: f32) -> f32 {
    0.475 * width * ((DISTANCE * DISTANCE - 3.0) / 3.0).sqrt()
}

/// The turn that shows the corner by the first face's top right, or the opposite one.
pub(super) fn corner_view(opposite: bool) -> Quat {
    let corner = Quat::from_rotation_x(FRAC_1_SQRT_2.atan()) * Quat::from_rotation_y(-FRAC_PI_4);
    if opposite { Quat::from_rotation_x(PI) * corner } else { corner }
}

/// For each frame, a turn that keeps the walker in view. Averaging over the moments before and
/// after makes it smooth without making it late.
pub(super) fn follow(net: &Net, walker: &[OnFace]) -> Vec<Quat> {
    let cube = panels(net, 1.0);
    let wanted = smooth(&walker.iter().map(|spot| spot.lean(&cube)).collect::<Vec<_>>(), SMOOTHING);
    let in_view = |(sight, spot): (Vec3, &OnFace)| {
        let normal = cube[spot.face].normal();
        (sight + normal * (SQUARELY - sight.dot(normal)).max(0.0) * 1.5).normalize_or(normal)
    };
    let sights = smooth(&wanted.into_iter().zip(walker).map(in_view).collect::<Vec<_>>(), 3);
    let mut turn = Quat::IDENTITY;
    let towards = |sight: Vec3| {
        turn = (Quat::from_rotation_arc((turn * sight).normalize(), Vec3::Z) * turn).normalize();
        turn
    };
    sights.into_iter().map(towards).collect()
}

/// Each direction averaged with up to `reach` on either side.
fn smooth(directions: &[Vec3], reach: usize) -> Vec<Vec3> {
    let around = |index: usize| {
        let near = index.saturating_sub(reach)..(index + reach + 1).min(directions.len());
        let sum: Vec3 =
            near.map(|other| directions[other] * (reach + 1 - other.abs_diff(index)) as f32).sum();
        sum.normalize_or(directions[index].normalize())
    };
    (0..directions.len()).map(around).collect()
}
