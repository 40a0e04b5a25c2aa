//! Sparring's Gomoku search and threat solver, and its exact tic-tac-toe solver.

pub mod tictactoe;
