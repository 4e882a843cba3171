//! From the map's outline to a cube, and where each way off a face leads.

pub(crate) mod cube;
pub(crate) mod net;
pub(crate) mod seam;
pub(crate) mod view;
