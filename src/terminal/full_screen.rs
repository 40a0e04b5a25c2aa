//! The full-screen game, played by arrows, keys and mouse.

use std::io::{self, StdoutLock};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers,
    MouseButton, MouseEventKind,
};
use ratatui::crossterm::{cursor, execute, terminal::is_raw_mode_enabled};
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};
use sparring_play::{
    BoardCommand, Choice, Command, GameCommand, GameKind, GameView, GamesCommand, Message,
    RpsCommand, RpsView, Screen, View,
};
use sparring_rules::{Point, fold_width};

use super::board::Board;
use super::{rps_words, words};
use crate::messages::{Explain, tr};
use crate::session::Session;

/// How long a finished search may wait to be shown.
const TICK: Duration = Duration::from_millis(30);
/// The least width that is worth giving to the text beside a board.
const PANEL_WIDTH: u16 = 30;

pub fn play_full_screen(session: &mut Session, view: View) -> io::Result<()> {
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    execute!(io::stdout(), EnableMouseCapture)?;
    Table::new(view).run(session, &mut terminal)
}

/// Gives the terminal back as it was, however play ends.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
        let _ = ratatui::try_restore();
    }
}

/// Does nothing outside the full-screen game. No other thread can draw while the lock is kept.
pub fn leave_full_screen() -> Option<StdoutLock<'static>> {
    is_raw_mode_enabled().ok()?.then(|| {
        let screen = io::stdout().lock();
        drop(Restore);
        screen
    })
}

struct Table {
    view: View,
    /// When it arrived.
    shown: Instant,
    cursor: Point,
    /// Shown until the next key.
    notice: Option<String>,
    /// A command that ends the game in hand, and waits for its key to be pressed again.
    unconfirmed: Option<Command>,
    shows_reading: bool,
}

impl Table {
    fn new(view: View) -> Self {
        let middle = if let Screen::Game(game) = &view.screen { game.board.size / 2 } else { 0 };
        let cursor = Point::new(middle, middle);
        Self {
            view,
            shown: Instant::now(),
            cursor,
            notice: None,
            unconfirmed: None,
            shows_reading: false,
        }
    }

    fn run(mut self, session: &mut Session, terminal: &mut DefaultTerminal) -> io::Result<()> {
        let mut is_stale = true;
        loop {
            while let Some(message) = session.next(Duration::ZERO) {
                if let Message::View { view } = message {
                    self.show(*view);
                    is_stale = true;
                }
            }
            let is_timed = |game: &GameView| game.seats.iter().any(|seat| seat.clock_runs);
            is_stale |= matches!(&self.view.screen, Screen::Game(game) if is_timed(game));
            if std::mem::take(&mut is_stale) {
                terminal.draw(|frame| self.draw(frame))?;
            }
            if !event::poll(TICK)? {
                continue;
            }
            is_stale = true;
            let command = match event::read()? {
                Event::Key(key) if key.kind == KeyEventKind::Release => None,
                Event::Key(key) if is_quit(key.code, key.modifiers) => return Ok(()),
                Event::Key(key) => self.press(key.code),
                Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                    self.click(Position::new(mouse.column, mouse.row))
                }
                _ => None,
            };
            if let Some(command) = command {
                session.send(words::or_retry(command, &self.view));
            }
        }
    }

    fn show(&mut self, view: View) {
        self.notice = view.notice.as_ref().map(Explain::explain).or(self.notice.take());
        (self.view, self.shown) = (view, Instant::now());
    }

    fn press(&mut self, key: KeyCode) -> Option<Command> {
        self.notice = None;
        let unconfirmed = self.unconfirmed.take();
        let (command, is_under_way) = match &self.view.screen {
            Screen::Game(game) => {
                self.cursor = step(self.cursor, key, game.board.size);
                let is_under_way = game.board.ending.is_none() && !game.board.stones.is_empty();
                (board_command(key, game, self.cursor), is_under_way)
            }
            Screen::Rps(rps) => {
                self.shows_reading ^= letter(key) == Some('w');
                let throw = letter(key).and_then(|letter| letter.to_string().parse().ok());
                (
                    throw.map(|throw| RpsCommand::Throw { throw }.into()),
                    rps.result.is_none() && rps.round > 1,
                )
            }
            _ => return None,
        };
        let ending = match letter(key) {
            Some('n') => GamesCommand::Rematch.into(),
            Some('f') => GamesCommand::FairGame.into(),
            Some('g') => BoardCommand::Resign.into(),
            Some('d') if matches!(&self.view.screen, Screen::Game(_)) => {
                GameCommand::AgreeDraw.into()
            }
            _ => return command,
        };
        if is_under_way && unconfirmed.as_ref() != Some(&ending) {
            let warning = if letter(key) == Some('d') { "press-again-draw" } else { "press-again" };
            (self.notice, self.unconfirmed) = (Some(tr!(warning)), Some(ending));
            return None;
        }
        Some(ending)
    }

    fn click(&mut self, position: Position) -> Option<Command> {
        let Screen::Game(game) = &self.view.screen else { return None };
        self.cursor = Board { game, cursor: self.cursor }.point_at(position)?;
        self.press(KeyCode::Enter)
    }

    fn draw(&self, frame: &mut Frame) {
        match &self.view.screen {
            Screen::Game(game) => self.draw_board_game(game, frame),
            Screen::Rps(rps) => self.draw_rps(rps, frame),
            _ => self.draw_text(vec![], String::new(), frame.area(), frame),
        }
    }

    fn draw_board_game(&self, game: &GameView, frame: &mut Frame) {
        let board = Board { game, cursor: self.cursor };
        let (needed, area) = (board.size(), frame.area());
        if area.width < needed.width || area.height < needed.height {
            let plea =
                tr!("window-too-small", width = needed.width + PANEL_WIDTH, height = needed.height);
            return frame
                .render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), text_area(area));
        }
        board.draw(frame.buffer_mut());
        let [_, panel] = if area.width >= needed.width + PANEL_WIDTH {
            Layout::horizontal([Constraint::Length(needed.width + 2), Constraint::Fill(1)])
                .areas(area)
        } else {
            Layout::vertical([Constraint::Length(needed.height), Constraint::Fill(1)]).areas(area)
        };

        let mut places = vec![tr!("cursor", point = self.cursor.to_string())];
        places.extend(game.board.last.map(|last| tr!("last-move", point = last.to_string())));
        let value = game.values.iter().flatten().find(|value| value.point == self.cursor);
        places.extend(value.map(|v| tr!("endings", won = v.won, drawn = v.drawn, lost = v.lost)));
        let parts = vec![
            (words::heading(game), Style::new()),
            (words::clocks(game, self.shown.elapsed()), Style::new()),
            (words::status(game), Style::new().bold()),
            (places, Style::new()),
        ];
        let keys =
            if game.board.game == GameKind::Gomoku { "keys-gomoku" } else { "keys-tictactoe" };
        self.draw_text(parts, tr!(keys), panel, frame);
    }

    fn draw_rps(&self, rps: &RpsView, frame: &mut Frame) {
        let last_round = rps.last.iter().map(rps_words::round).chain([rps_words::score(rps)]);
        let mut parts = vec![
            (rps_words::heading(rps), Style::new()),
            (last_round.collect(), Style::new().bold()),
            (
                rps.last
                    .iter()
                    .flat_map(|last| [rps_words::proof(last), last.commitment.clone()])
                    .collect(),
                Style::new().dim(),
            ),
            (rps_words::status(rps), Style::new()),
        ];
        parts.extend(self.shows_reading.then(|| (rps_words::reading(rps), Style::new())));
        self.draw_text(parts, tr!("keys-rps"), frame.area(), frame);
    }

    /// Paragraphs, then any notice, then the keys.
    fn draw_text(
        &self,
        mut parts: Vec<(Vec<String>, Style)>,
        keys: String,
        area: Rect,
        frame: &mut Frame,
    ) {
        let notices = self.notice.iter().cloned().chain(words::troubles(&self.view));
        parts.push((notices.collect(), Style::new().red()));
        parts.push((keys.lines().map(str::to_owned).collect(), Style::new().dim()));
        let mut lines = Vec::new();
        for (part, style) in parts.into_iter().filter(|(part, _)| !part.is_empty()) {
            lines.extend(part.into_iter().map(|text| Line::styled(text, style)));
            lines.push(Line::default());
        }
        frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), text_area(area));
    }
}

/// Wrapping can let half of a Chinese character overhang, so the last column is kept free for it.
fn text_area(area: Rect) -> Rect {
    Rect { width: area.width.saturating_sub(1), ..area }
}

fn board_command(key: KeyCode, game: &GameView, cursor: Point) -> Option<Command> {
    Some(match if key == KeyCode::Enter { ' ' } else { letter(key)? } {
        ' ' => BoardCommand::Play { point: cursor }.into(),
        'u' => BoardCommand::Undo.into(),
        'r' => BoardCommand::Redo.into(),
        'h' => super::HINT.into(),
        's' => BoardCommand::Stop.into(),
        'v' => GameCommand::ShowValues { on: game.values.is_none() }.into(),
        'b' => GameCommand::Choose { choice: Choice::Black }.into(),
        'w' => GameCommand::Choose { choice: Choice::White }.into(),
        't' => GameCommand::Choose { choice: words::third_choice(game) }.into(),
        'p' => BoardCommand::Pass.into(),
        'k' => words::go_on(Some(game)),
        'y' => GameCommand::Guess { placebo: Some(true) }.into(),
        'e' => GameCommand::Guess { placebo: Some(false) }.into(),
        digit @ '1'..='9' => GameCommand::NameOffers { count: digit as u8 - b'0' }.into(),
        _ => return None,
    })
}

fn step(cursor: Point, key: KeyCode, size: u8) -> Point {
    let (across, up) = match key {
        KeyCode::Left => (-1, 0),
        KeyCode::Right => (1, 0),
        KeyCode::Up => (0, 1),
        KeyCode::Down => (0, -1),
        _ => (0, 0),
    };
    let moved = |at: u8, by| at.saturating_add_signed(by).min(size - 1);
    Point::new(moved(cursor.column(), across), moved(cursor.row(), up))
}

fn letter(key: KeyCode) -> Option<char> {
    key.as_char().map(|letter| fold_width(letter).to_ascii_lowercase())
}

fn is_quit(key: KeyCode, modifiers: KeyModifiers) -> bool {
    let is_control = modifiers.contains(KeyModifiers::CONTROL);
    letter(key) == Some('q') || is_control && matches!(letter(key), Some('c' | 'd'))
}

#[cfg(test)]
mod tests;
