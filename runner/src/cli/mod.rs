//! From the command line to a typed [`Call`]. Nothing else reads the arguments.

mod arguments;
pub(crate) mod call;
mod suggestion;
mod suspect;
mod syntax;

use std::path::PathBuf;

use crate::day::Day;
use crate::failure::Failure;
use arguments::Arguments;
use call::Call;

pub(crate) fn parse(days: &[Day]) -> Result<Call<'_>, Failure> {
    syntax::check_names(days)?;
    let matches = syntax::command(days).get_matches();
    let (command, matches) = matches.subcommand().unwrap_or(("runner", &matches));
    if let (Ok(Some(&day)), Ok(Some(name))) =
        (matches.try_get_one("DAY"), matches.try_get_one("NAME"))
    {
        return Ok(Call::New { day, name: String::clone(name) });
    }
    if let Ok(Some(folder)) = matches.try_get_one::<PathBuf>("FOLDER") {
        return Ok(Call::Init { folder: folder.clone(), git: matches.get_one("git").cloned() });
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
        _ => {
            let (batch, save) = (given.batch()?, given.flag("save"));
            if save
                && (!given.files.is_empty()
                    || batch.jobs.iter().any(|job| job.own_question.is_some()))
            {
                return Err(Failure::usage(
                    "--save keeps the parts' answers for data/DAY.txt, and no others",
                ));
            }
            Call::Solve { batch, save }
        }
    })
}
