//! Plays by keys and mouse, and reads the screen.

use std::sync::Arc;

use ratatui::{Terminal, backend::TestBackend};
use sparring_play::{Hosting, Setup};
use sparring_rules::opening::OpeningRule;
use tempfile::TempDir;

use super::*;
use crate::messages::{Language, set_language};
use crate::session::{Host, Searches};
use crate::store::Store;

struct Player {
    table: Table,
    session: Session,
    _home: TempDir,
}

impl Player {
    fn new(game: GameKind, change: impl FnOnce(&mut Setup)) -> Self {
        set_language(Language::En);
        let home = TempDir::new().unwrap();
        let store = Store::open(home.path().into()).unwrap();
        let mut session =
            Session::new(Arc::new(Host::new(store, Searches::new(1, 1), Hosting::None)), None);
        let mut setup = Setup::new(game);
        change(&mut setup);
        Self {
            table: Table::new(session.ask(GamesCommand::NewGame { setup }.into())),
            session,
            _home: home,
        }
    }

    fn carry_out(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.table.show(self.session.ask(command));
        }
    }

    /// `<`, `>`, `^` and `_` are the arrows.
    fn types(&mut self, keys: &str) {
        for key in keys.chars() {
            let command = self.table.press(match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                '_' => KeyCode::Down,
                _ => KeyCode::Char(key),
            });
            self.carry_out(command);
        }
    }

    fn screen(&self, width: u16, height: u16) -> Vec<String> {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.table.draw(frame)).unwrap();
        let row = |y| (0..width).map(|x| frame.buffer[(x, y)].symbol()).collect();
        (0..height).map(row).collect()
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        let screen = self.screen(100, 24).join("\n");
        assert!(screen.contains(text), "no \"{text}\" in:\n{screen}");
    }
}

#[test]
fn keys_and_the_mouse_put_stones_where_the_screen_shows_them() {
    let mut me = Player::new(GameKind::Gomoku, |setup| setup.size = Some(5));
    me.types(" ^^^^> ");
    let command = me.table.click(Position::new(3, 5));
    me.carry_out(command);
    let board: Vec<String> =
        me.screen(80, 24)[..6].iter().map(|row| row.chars().take(12).collect()).collect();
    let expected = [
        "   a b c d e",
        " 5 · · · ○ ·",
        " 4 · · · · ·",
        " 3 · · ● · ·",
        " 2 · · · · ·",
        " 1[●]· · · ·",
    ];
    assert_eq!(board, expected);
    me.sees("White to move");

    me.types(" ");
    me.sees("a1 is already occupied");
    me.types("u");
    me.sees(" 1[·]");
}

#[test]
fn giving_up_takes_two_presses_in_a_row() {
    let mut me = Player::new(GameKind::Gomoku, |_| {});
    me.types(" g>g");
    me.sees("White to move");
    me.types("g");
    me.sees("White resigned");
}

#[test]
fn an_opening_rule_is_played_by_its_keys() {
    let mut me = Player::new(GameKind::Gomoku, |it| it.opening_rule = Some(OpeningRule::Swap2));
    me.types(" > > > ");
    me.sees("colour");
    me.types("w ");
    me.sees("● ○ ●[○]");
}

#[test]
fn every_game_is_drawn_in_a_window_of_any_size() {
    for game in [GameKind::Gomoku, GameKind::Tictactoe, GameKind::Rps] {
        let mut me = Player::new(game, |setup| setup.opponent = Some("level:1".into()));
        me.types(" rw");
        for (width, height) in [(0, 0), (1, 1), (33, 16), (34, 16), (40, 40), (80, 15), (250, 80)] {
            let is_blank = me.screen(width, height).concat().trim().is_empty();
            assert_eq!(is_blank, width <= 1, "{game:?} at {width}x{height}");
        }
    }
}
