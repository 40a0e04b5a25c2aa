//! Tells the formats apart, and checks what their parsers build.

use sparring_rules::{Rule, Variant};

use crate::{Cause, Error, MAX_BYTES, MAX_GAMES, Record, encoding, pos, psq, renlib, replay, sgf};

/// What the caller knows of a record and the record may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    rule: Option<Rule>,
    size: Option<usize>,
}

impl Hints {
    /// Overrides the record's rule. A record that names none is otherwise freestyle, or standard
    /// if play goes on after an overline.
    pub fn rule(self, rule: impl Into<Option<Rule>>) -> Self {
        Self { rule: rule.into(), ..self }
    }

    /// The size of a record that states none, 15 unless given. Size 3 is tic-tac-toe.
    pub fn size(self, size: impl Into<Option<usize>>) -> Self {
        Self { size: size.into(), ..self }
    }
}

/// A game as a parser built it, not yet replayed.
pub struct Draft {
    pub record: Record,
    /// The line of the input that each node came from, if the input has lines.
    pub lines: Vec<u32>,
    rule_is_known: bool,
}

impl Draft {
    /// Starts a game with the rule and the size that its record states.
    pub fn new(hints: Hints, rule: Option<Rule>, size: Option<usize>) -> Result<Self, Cause> {
        let rule = hints.rule.or(rule);
        let variant = match size.or(hints.size).unwrap_or(15) {
            3 => Variant::TIC_TAC_TOE,
            size => Variant::gomoku(rule.unwrap_or_default(), size)?,
        };
        Ok(Self { record: Record::new(variant), lines: Vec::new(), rule_is_known: rule.is_some() })
    }

    /// Notes that the nodes added since the last call came from `line`.
    pub fn mark(&mut self, line: usize) {
        self.lines.resize(self.record.node_count(), line as u32);
    }

    pub fn check(mut self) -> Result<Record, Error> {
        let Err((node, error)) = replay::check(&self.record) else { return Ok(self.record) };
        let standard = Variant::gomoku(Rule::Standard, self.record.variant.size().into());
        if let (false, Ok(standard)) = (self.rule_is_known, standard) {
            self.record.variant = standard;
            if replay::check(&self.record).is_ok() {
                return Ok(self.record);
            }
        }
        Err(Error { line: self.lines.get(node.index()).map(|&line| line as usize), ..error })
    }
}

/// The games read so far.
#[derive(Default)]
pub struct Collection(Vec<Record>);

impl Collection {
    pub fn add(&mut self, draft: Result<Draft, Error>) -> Result<(), Error> {
        if self.0.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.into());
        }
        let game = (!self.0.is_empty()).then_some(self.0.len() + 1);
        self.0.push(draft.and_then(Draft::check).map_err(|error| Error { game, ..error })?);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Record>, Error> {
        if self.0.is_empty() { Err(Cause::Empty.into()) } else { Ok(self.0) }
    }
}

/// Reads every game in `bytes`, whatever their format and encoding. There is at least one.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Vec<Record>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if renlib::has_header(bytes) {
        return renlib::read(bytes, hints);
    }
    read_text(&encoding::decode(bytes), hints).or_else(|error| {
        if renlib::may_be_headerless(bytes) {
            renlib::read(bytes, hints).or(Err(error))
        } else {
            Err(error)
        }
    })
}

fn read_text(text: &str, hints: Hints) -> Result<Vec<Record>, Error> {
    // DOS editors end a file with Ctrl-Z, and some programs pad it with NULs.
    let text = text.trim_end_matches(['\0', '\x1a']);
    let sgf_start = sgf::find_game(text);
    let preamble = &text[..sgf_start.unwrap_or(text.len())];
    if preamble.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        Err(Cause::UnknownFormat.into())
    } else if preamble.lines().any(psq::is_header) {
        psq::read(text, hints)
    } else if sgf_start.is_some() {
        sgf::read(text, hints)
    } else {
        pos::read(text, hints)
    }
}
