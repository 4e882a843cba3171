use super::answer_line::Likeness;
use super::{diagnosis::Exhibit, program::Output, request::Request, session::Session};
use crate::setting::Setting;
use crate::{Answer, Error, Part, Tools};

/// The inputs like the person's own that a solver is tried on, if the day goes on to probe it.
const LOOKALIKES: u64 = 7;
/// Those for a day that has only a generator.
const GENERATED: u64 = 31;

/// An input like a real one, with its answers.
pub(super) struct Case<T> {
    pub(super) text: String,
    pub(super) puzzle: T,
    pub(super) right: Answer,
}

impl<T: Tools> Case<T> {
    fn new(text: String, request: Request) -> Result<Self, Error> {
        let mut puzzle = T::parse_with(&text, request.settings)?;
        Ok(Self { right: puzzle.solve(request.part)?, text, puzzle })
    }

    /// The person's own, and then others like it.
    pub(super) fn all(request: Request) -> Result<Vec<Self>, Error> {
        let own = Self::new(request.input.text().into(), request)?;
        let generated = |seed: u64| {
            let mut settings = request.settings.clone();
            settings
                .set(&Setting::SEED, &seed.to_string())
                .and_then(|()| T::generate(&settings))
                .ok()
        };
        // The seeds are not those that a person tries first, so none of these is their own input.
        let mut texts: Vec<_> =
            (0..LOOKALIKES).map_while(|n| own.puzzle.lookalike(7001 + n)).collect();
        if texts.is_empty() {
            texts.extend((0..GENERATED).map_while(|n| generated(7001 + n)));
        }
        std::iter::once(Ok(own))
            .chain(texts.into_iter().map(|text| Self::new(text, request)))
            .collect()
    }

    pub(super) fn likeness(
        &mut self,
        part: Part,
        number: i64,
        other_answer: &Option<Answer>,
    ) -> Likeness {
        Likeness {
            right: (self.right == number.into()).into(),
            resembles: self.puzzle.resembles_answer(part, number).into(),
            other_part: (*other_answer == Some(number.into())).into(),
            resembles_other_part: (other_answer.is_some()
                && self.puzzle.resembles_answer(part.other(), number))
            .into(),
        }
    }

    /// It as evidence of what the solver gave.
    pub(super) fn exhibit(&self, given: Answer) -> Exhibit {
        Exhibit {
            input: self.text.clone(),
            summary: "a generated input".into(),
            right: self.right.clone(),
            given,
        }
    }

    /// What the solver answered. An answer that is no number need only stand as a word or a line.
    pub(super) fn given(&self, session: &Session, output: &Output) -> Option<Answer> {
        let Answer::Text(right) = &self.right else {
            return session.answer(output).map(Answer::from);
        };
        let printed = output.stdout.trim_end();
        let stands_apart = |(at, _)| {
            let joins = |c: char| c.is_alphanumeric();
            !printed[..at].ends_with(joins) && !printed[at + right.len()..].starts_with(joins)
        };
        let given = if printed.match_indices(right).any(stands_apart) {
            right
        } else {
            printed.lines().last()?
        };
        (output.ending == session.usual_ending).then(|| given.into())
    }
}
