//! PlayOK's text: tags as in PGN, then numbered moves among which the swap2 choices stand.
//!
//! ```text
//! [Black "ann"]
//! [GameType "61,15"]
//!
//! 1. h8 a1 2. i8 white 3. -- a3 4. j8 1-0
//! ```

use sparring_rules::{Rule, fold_width};

use crate::draft::{Claim, Collection, Draft};
use crate::notes::{Notes, PropertyList};
use crate::{Cause, Error, NodeId, Part, pos};

/// These fill a move's slot, and are no stone.
const NOT_STONES: [&str; 3] = ["white", "black", "--"];
/// Black is the first player.
const RESULTS: [(&str, &str); 4] = [("1-0", "B+"), ("0-1", "W+"), ("1/2-1/2", "0"), ("*", "")];

/// Whether `text` has tags, or else a swap among numbered moves.
pub fn is_record(text: &str) -> bool {
    let has_swap = |line: &str| {
        let line = pos::fold(line);
        line.trim_start().starts_with("1.") && words(&line).any(|word| NOT_STONES.contains(&word))
    };
    let mut tags = text.lines().filter_map(tag);
    let has_tags =
        tags.next().is_some_and(|(name, ..)| name == "gametype" || tags.next().is_some());
    has_tags || text.lines().any(|line| line.contains("--") && has_swap(line))
}

/// Whether these are moves of chess, whose pawns look like our points.
pub fn is_chess(text: &str) -> bool {
    let is_piece_move = |word: &str| {
        matches!(word.as_bytes(), [b'N' | b'B' | b'Q' | b'R' | b'K', b'a'..=b'h', b'1'..=b'8'])
    };
    text.lines().filter(|line| tag(line).is_none()).flat_map(words).any(is_piece_move)
}

pub fn read(text: &str, games: &mut Collection) -> Result<(), Error> {
    let mut game = Game::default();
    for (mut rest, number) in text.lines().zip(1..) {
        while let Some((name, value, after)) = tag(rest) {
            if !game.lines.is_empty() || game.tag(&name).is_some() {
                game.finish(games)?;
            }
            game.line.get_or_insert(number);
            if game.tags.len() < Game::MOST_TAGS {
                game.tags.push((name, value));
            }
            rest = after;
        }
        let folded = pos::fold(rest);
        let Some(first) = words(&folded).next() else { continue };
        let is_move = |word: &str| word.parse::<sparring_rules::Point>().is_ok();
        let starts_moves = first == "1" && words(&folded).nth(1).is_some_and(is_move);
        if starts_moves && !game.lines.is_empty() {
            game.finish(games)?;
        }
        // Between games there may be a title, or a line from whoever passed them on.
        let is_under_tags = !game.tags.is_empty() && !folded.trim_start().starts_with(['#', '`']);
        if starts_moves || is_under_tags || !game.lines.is_empty() {
            game.line.get_or_insert(number);
            game.lines.push((rest, number));
            if words(&folded).last().is_some_and(|word| result(word).is_some()) {
                game.finish(games)?;
            }
        }
    }
    game.finish(games)
}

#[derive(Default)]
struct Game<'a> {
    /// Where it starts.
    line: Option<usize>,
    /// Their names are in lower case.
    tags: Vec<(String, String)>,
    lines: Vec<(&'a str, usize)>,
}

impl Game<'_> {
    /// More than any record has.
    const MOST_TAGS: usize = 64;

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn finish(&mut self, games: &mut Collection) -> Result<(), Error> {
        let game = std::mem::take(self);
        game.line.map_or(Ok(()), |line| games.add(game.draft(line, games)))
    }

    fn draft(&self, line: usize, games: &Collection) -> Result<Draft, Error> {
        let kind = self.tag("gametype").map(pos::fold);
        let size = kind.as_ref().and_then(|kind| kind.split(',').nth(1));
        let size = size.map(|size| size.trim().parse().map_err(|_| Cause::bad_size(size)));
        let is_playok = kind.is_some()
            || self.tag("site").is_some_and(|site| pos::fold(site).contains("playok"));
        let claim = if is_playok { Claim::Implied(Rule::Standard) } else { Claim::Nothing };
        let draft = size.transpose().and_then(|size| games.draft(claim, size));
        let mut draft = draft.map_err(|cause| cause.on_line(line))?;
        draft.mark(line);

        let mut properties = PropertyList::default();
        for (name, value) in self.tags.iter().filter(|(_, value)| value != "?" && value != "-") {
            match name.as_str() {
                "black" => properties.push("PB", value),
                "white" => properties.push("PW", value),
                "blackelo" => properties.push("BR", value),
                "whiteelo" => properties.push("WR", value),
                "event" => properties.push("EV", value),
                "site" => properties.push("PC", value),
                "round" => properties.push("RO", value),
                "date" => properties.push("DT", &value.replace('.', "-")),
                "result" | "gametype" => {}
                _ => properties.push("GC", &format!("{name}: {value}")),
            }
        }
        let ending = self.add_moves(&mut draft)?;
        let stated = self.tag("result").and_then(|value| result(&pos::fold(value)));
        properties.push("RE", stated.or(ending).unwrap_or_default());
        let notes = Notes { set_up: None, properties: properties.finish() };
        draft.record.replace_notes(NodeId::ROOT, notes);
        Ok(draft)
    }

    /// Returns the result that follows the moves.
    fn add_moves(&self, draft: &mut Draft) -> Result<Option<&'static str>, Error> {
        let mut pairs = 0;
        for &(text, line) in &self.lines {
            for word in words(&pos::fold(text)).filter(|word| !NOT_STONES.contains(word)) {
                if let Some(ending) = result(word) {
                    return Ok(Some(ending));
                }
                let is_sound = match word.parse::<usize>() {
                    Ok(number) if number == pairs + 1 => {
                        pairs = number;
                        true
                    }
                    Ok(number) => {
                        let error = Cause::Misnumbered(number).on_line(line);
                        draft.omit(Part::MainLine, error.at_move(draft.record.node_count()))?;
                        false
                    }
                    Err(_) => pos::add_moves(word, line, draft)?,
                };
                if !is_sound {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }
}

/// The name and the value of the `[Name "value"]` that starts `line`, and the rest of the line.
fn tag(line: &str) -> Option<(String, String, &str)> {
    let is_quote = |c: char| matches!(fold_width(c), '"' | '“' | '”');
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || is_quote(c);
    let inside = line.trim_start_matches(is_padding).strip_prefix(['[', '［'])?;
    let (name, quoted) = inside.split_once(is_quote)?;
    let name = pos::fold(name.trim());
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let mut brackets = quoted.match_indices([']', '］']);
    let (end, bracket) = brackets.find(|&(at, _)| quoted[..at].trim_end().ends_with(is_quote))?;
    let value = quoted[..end].trim_matches(is_padding).replace("\\\"", "\"");
    Some((name, value, &quoted[end + bracket.len()..]))
}

fn result(word: &str) -> Option<&'static str> {
    RESULTS.iter().find(|(written, _)| *written == word).map(|&(_, result)| result)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ".,;\"`\u{feff}\u{200b}".contains(c);
    line.split(is_gap).filter(|word| !word.is_empty())
}
