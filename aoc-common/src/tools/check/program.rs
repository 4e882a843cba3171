use std::io;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As it should.
    Finished,
    /// With a failure of its own, such as `it exited with status 1`.
    Crashed(String),
    /// It could not be started, or had to be stopped.
    Stopped(String),
}

/// What one run printed.
#[derive(Clone, Debug)]
pub struct Output {
    /// Its standard output, or the start and the end of it.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// How it ended.
    pub ending: Ending,
}

/// What some inputs are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// They are like real inputs, so a solver must answer them.
    Real,
    /// They are made to show one fault. A solver may fail on them and still be right.
    Probe,
}

/// Someone's solver.
pub trait Program {
    /// Runs it once on each input. An error ends the whole check.
    fn run(&mut self, inputs: &[Vec<u8>], purpose: Purpose) -> io::Result<Vec<Output>>;
}
