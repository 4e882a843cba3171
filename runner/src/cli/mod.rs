//! From the command line to a typed [`Call`]. Nothing else reads the arguments.

mod arguments;
pub(crate) mod call;
mod suggestion;
mod suspect;
mod syntax;

use crate::day::Day;
use crate::failure::Failure;
use arguments::Arguments;
use call::Call;

pub(crate) fn parse(days: &[Day]) -> Result<Call<'_>, Failure> {
    let matches = syntax::command(days).get_matches();
    let (command, matches) = matches.subcommand().unwrap_or(("runner", &matches));
    if let (Ok(Some(&day)), Ok(Some(name))) =
        (matches.try_get_one("DAY"), matches.try_get_one("NAME"))
    {
        return Ok(Call::New { day, name: String::clone(name) });
    }
    let given = Arguments::new(days, command, matches)?;
    Ok(match (command, given.path("against").or(given.path("output"))) {
        ("bench", _) => Call::Bench(given.batch()?),
        ("generate", _) if given.files.is_empty() => Call::Generate(given.target()?.job),
        ("generate", _) => {
            return Err(Failure::usage(
                "generate takes no FILE; it prints the input, so redirect it with >",
            ));
        }
        ("check", _) => {
            let target = given.target()?;
            let part = target
                .job
                .part
                .ok_or_else(|| Failure::usage("name the PART to check, after the DAY"))?;
            Call::Check { target, part, suspect: suspect::read(matches)?, format: given.format() }
        }
        ("explain", _) => Call::Explain(given.target()?),
        ("trace", None) => Call::Trace { verbose: given.flag("verbose"), target: given.target()? },
        ("trace", Some(log)) => Call::Compare { target: given.target()?, log },
        ("render", Some(output)) => Call::Render { target: given.target()?, output },
        _ => Call::Solve(given.batch()?),
    })
}
