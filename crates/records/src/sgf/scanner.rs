//! SGF's syntax, with its punctuation in either width.

use sparring_rules::fold_width;

use crate::{Cause, Error};

/// Longer than any property's name, even spelt out as FF[3] allows.
const LONGEST_NAME: usize = 32;

/// One value of a property: `AB[hh][ii]` is two of these.
pub struct Property {
    pub id: String,
    pub value: String,
    pub line: usize,
}

pub enum Token {
    Open,
    Close,
    /// A `;` and the properties after it.
    Node(Vec<Property>),
}

/// Where the first game starts: `(;`, or `(GM[` from a writer that forgot the semicolon.
pub fn find_game(text: &str) -> Option<usize> {
    let starts_game = |after: &str| {
        let mut rest = after.trim_start().chars().map(fold_width).take(3).peekable();
        match rest.next() {
            Some(letter) if letter.is_ascii_alphabetic() => {
                rest.next_if(char::is_ascii_alphabetic);
                rest.next() == Some('[')
            }
            other => other == Some(';'),
        }
    };
    let mut openings = text.match_indices(['(', '（']);
    openings.find(|(at, opening)| starts_game(&text[at + opening.len()..])).map(|(at, _)| at)
}

pub struct Scanner<'a> {
    rest: &'a str,
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Skips any prose before a game, and says whether one follows.
    pub fn skip_to_game(&mut self) -> Result<bool, Error> {
        let (skipped, rest) = self.rest.split_at(find_game(self.rest).unwrap_or(self.rest.len()));
        // Moves outside a game, or a spare bracket, mean that a `)` closed one too soon.
        let spare = skipped.find(')').filter(|&at| !skipped[..at].contains('('));
        let stray = [";B[", ";W["].iter().filter_map(|node| skipped.find(node)).chain(spare).min();
        let is_preamble = self.line == 1 && stray == spare && !rest.is_empty();
        let stray = stray.filter(|_| !is_preamble);
        self.line += skipped[..stray.unwrap_or(skipped.len())].matches('\n').count();
        self.rest = rest;
        match stray {
            Some(at) => Err(Cause::unexpected(&skipped[at..]).on_line(self.line)),
            None => Ok(!rest.is_empty()),
        }
    }

    /// The next token of a game that is still open.
    pub fn token(&mut self) -> Result<Token, Error> {
        let next = self.peek().ok_or_else(|| Cause::CutShort.on_line(self.line))?;
        if "();".contains(next) {
            self.take();
        }
        match next {
            '(' => Ok(Token::Open),
            ')' => Ok(Token::Close),
            ';' | 'a'..='z' | 'A'..='Z' => self.properties().map(Token::Node),
            _ => Err(Cause::unexpected(self.rest).on_line(self.line)),
        }
    }

    fn properties(&mut self) -> Result<Vec<Property>, Error> {
        let mut properties = Vec::new();
        while self.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            let (start, line) = (self.rest, self.line);
            let id = self.name();
            match self.peek() {
                Some('[') => {}
                Some(_) => return Err(Cause::unexpected(start).on_line(line)),
                None => return Err(Cause::CutShort.on_line(line)),
            }
            while self.peek() == Some('[') {
                let line = self.line;
                let value = self.value().ok_or_else(|| Cause::CutShort.on_line(line))?;
                properties.push(Property { id: id.clone(), value, line });
            }
        }
        Ok(properties)
    }

    /// `AB`, from `AB`, `ab` or the old `AddBlack`.
    fn name(&mut self) -> String {
        let letters = self.rest.chars().map(fold_width).take_while(char::is_ascii_alphabetic);
        let mut name: String = letters.take(LONGEST_NAME).collect();
        for _ in 0..name.len() {
            self.take();
        }
        if name.len() > 2 && name.contains(|c: char| c.is_ascii_uppercase()) {
            name.retain(|c| c.is_ascii_uppercase());
        }
        name.to_ascii_uppercase()
    }

    fn value(&mut self) -> Option<String> {
        // Chinese text uses full-width brackets, so one closes only a value that one opened.
        let is_wide = self.take()? != '[';
        let mut value = String::new();
        loop {
            match self.take()? {
                ']' => return Some(value),
                '］' if is_wide => return Some(value),
                '\\' => value.extend(Some(self.take()?).filter(|&c| c != '\n')),
                other => value.push(other),
            }
        }
    }

    /// The next character that is not space, in half width.
    fn peek(&mut self) -> Option<char> {
        while self.rest.starts_with(|c: char| c.is_whitespace() || c == '\u{feff}') {
            self.take();
        }
        self.rest.chars().next().map(fold_width)
    }

    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        self.line += usize::from(next == '\n');
        Some(next)
    }
}
