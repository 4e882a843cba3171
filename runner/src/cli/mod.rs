//! From the command line to a typed [`Call`]. Nothing else reads the arguments.

mod arguments;
pub(crate) mod call;
mod syntax;

use aoc_common::Day;

use crate::failure::Failure;
use arguments::Arguments;
use call::{Call, Study};

pub(crate) fn parse(days: &[Day]) -> Result<Call<'_>, Failure> {
    syntax::check_names(days)?;
    let matches = syntax::command(days).get_matches();
    let (command, matches) = matches.subcommand().unwrap_or(("runner", &matches));
    match command {
        "new" => Ok(Call::New { day: required(matches, "DAY"), name: required(matches, "NAME") }),
        "init" => Ok(Call::Init {
            folder: required(matches, "FOLDER"),
            year: matches.get_one("year").copied(),
            git: matches.get_one("git").cloned(),
        }),
        _ => with_days(command, &Arguments::new(days, command, matches)?),
    }
}

fn required<T: Clone + Send + Sync + 'static>(matches: &clap::ArgMatches, name: &str) -> T {
    matches.get_one(name).cloned().expect("the syntax requires it")
}

/// A command that takes `[DAY [PART]] [FILE...]`.
fn with_days<'a>(command: &str, given: &Arguments<'a, '_>) -> Result<Call<'a>, Failure> {
    let study = match (command, given.path("against").or(given.path("output"))) {
        ("generate" | "explain", _) if given.selection.part.is_some() => {
            return Err(Failure::usage("this command takes no PART"));
        }
        ("generate", _) if given.names_files() => {
            let rule = "generate takes no FILE; it prints the input, so redirect it with >";
            return Err(Failure::usage(rule));
        }
        ("generate", _) => return Ok(Call::Generate(given.named_job()?)),
        ("bench", _) => return Ok(Call::Bench(given.batch()?)),
        ("check", _) => {
            let no_part = || Failure::usage("name the DAY and the PART to check");
            let part = given.selection.part.ok_or_else(no_part)?;
            Study::Check { part, suspect: given.suspect()?, format: given.format() }
        }
        ("explain", _) => Study::Explain,
        ("trace", None) => Study::Trace { verbose: given.flag("verbose") },
        ("trace", Some(log)) => Study::Compare { log },
        ("render", Some(output)) => Study::Render { output },
        _ => {
            let (batch, save) = (given.batch()?, given.flag("save"));
            let asks = batch.jobs.iter().any(|job| job.assignment.own_question.is_some());
            if save && (given.names_files() || asks) {
                let rule = "--save keeps the parts' answers for data/DAY.txt, and no others";
                return Err(Failure::usage(rule));
            }
            return Ok(Call::Solve { batch, save });
        }
    };
    let [source] = &given.selection.sources[..] else {
        return Err(Failure::usage("this command takes one FILE"));
    };
    Ok(Call::Study { job: given.named_job()?, source: source.clone(), study })
}
