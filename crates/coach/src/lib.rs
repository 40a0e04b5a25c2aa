//! Game review and puzzles for Gomoku and tic-tac-toe.
