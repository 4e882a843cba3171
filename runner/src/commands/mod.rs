//! A file or a folder for each command.

mod bench;
mod check;
mod inspect;
mod opened;
mod render;
mod scaffold;
mod solve;

use crate::cli::call::Call;
use crate::day::Day;
use crate::failure::{Failure, Status};
use opened::Opened;

pub(crate) fn run(call: Call, days: &[Day]) -> Result<Status, Failure> {
    let open = |target| Opened::new(target, days);
    match call {
        Call::Solve { batch, save } => solve::run(&batch, save, days),
        Call::Bench(batch) => bench::run(&batch, days),
        Call::Generate(job) => inspect::generate(&job),
        Call::Explain(target) => inspect::explain(open(target)?),
        Call::Trace { target, verbose } => inspect::trace(open(target)?, verbose),
        Call::Compare { target, log } => inspect::compare(open(target)?, &log),
        Call::Render { target, output } => render::run(open(target)?, &output),
        Call::Check { target, part, suspect, format } => {
            check::run(open(target)?, part, suspect, format)
        }
        Call::New { day, name } => scaffold::new_day(day, &name),
        Call::Init { folder, git } => scaffold::new_year(&folder, git.as_deref()),
    }
}
