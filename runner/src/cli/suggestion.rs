use clap::Command;

/// What a word that names no file was probably meant to be.
pub(super) fn suggestion(word: &str, runner: &Command) -> Option<String> {
    let word = word.to_lowercase();
    let (name, number) =
        word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
    let number = number.split('-').next().and_then(|number| number.parse::<u8>().ok());
    match (name.trim_end_matches(['-', '_']), number) {
        ("day" | "d", Some(day)) => Some(format!("write the day as a number alone: {day}")),
        ("part" | "p", Some(part)) => Some(format!("write the part as a number alone: {part}")),
        ("day" | "part" | "run" | "solve", None) => {
            Some("leave it out, as in `runner DAY PART`".into())
        }
        ("all", None) => Some("leave it out: with no DAY, every day runs".into()),
        (_, None) if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            let commands = runner.get_subcommands().map(Command::get_name);
            let typos = |command: &&str| strsim::damerau_levenshtein(command, &word);
            let nearest = commands
                .min_by_key(typos)
                .filter(|it| typos(it) <= it.len() / 3 + 1 && 2 * typos(it) < word.len())?;
            Some(format!("did you mean `runner {nearest}`? A command comes first"))
        }
        _ => None,
    }
}
