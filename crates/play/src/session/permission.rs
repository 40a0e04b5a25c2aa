//! What a child or a guest may do.

use super::Session;
use crate::message::{
    BoardCommand, Command, GameCommand, GamesCommand, LearningCommand, Notice, ScreenCommand,
    TabCommand,
};

impl Session {
    /// In front of the gate there are only games, lessons and puzzles.
    pub fn permit(&self, command: &Command) -> Result<(), Notice> {
        if self.is_guests() {
            return is_for_guests(command).then_some(()).ok_or(Notice::NotNow);
        }
        let is_for_children = match command {
            // A reloaded tab returns to its own profile, whichever one new tabs start with.
            Command::Tab(TabCommand::RestoreProfile { .. }) => self.is_new,
            Command::Tab(
                TabCommand::Refresh
                | TabCommand::Home
                | TabCommand::Unlock { .. }
                | TabCommand::Lock,
            ) => true,
            Command::Games(command) => matches!(
                command,
                GamesCommand::Resume { .. } | GamesCommand::NewGame { .. } | GamesCommand::Rematch
            ),
            Command::Learning(command) => !matches!(
                command,
                LearningCommand::Course | LearningCommand::Puzzles | LearningCommand::Progress
            ),
            Command::Screen(ScreenCommand::Board(command)) => {
                !matches!(command, BoardCommand::Pass | BoardCommand::Goto { .. })
            }
            Command::Screen(ScreenCommand::Rps(_)) => true,
            Command::Screen(
                ScreenCommand::Game(_)
                | ScreenCommand::Analysis(_)
                | ScreenCommand::Edit(_)
                | ScreenCommand::Engine(_)
                | ScreenCommand::Review(_)
                | ScreenCommand::Thinking(_),
            )
            | Command::Profiles(_)
            | Command::Studies(_) => false,
        };
        (is_for_children || !self.is_locked()).then_some(()).ok_or(Notice::Locked)
    }
}

/// A guest has one seat of one game.
fn is_for_guests(command: &Command) -> bool {
    use {BoardCommand as Board, GameCommand as Game, ScreenCommand as For};
    matches!(
        command,
        Command::Tab(TabCommand::Refresh)
            | Command::Games(GamesCommand::Rematch | GamesCommand::Answer { .. })
            | Command::Screen(
                For::Board(Board::Play { .. } | Board::Pass | Board::Undo | Board::Resign)
                    | For::Game(Game::Choose { .. } | Game::NameOffers { .. } | Game::AgreeDraw)
                    | For::Rps(_)
            )
    )
}
