//! Gomoku records: position strings, Piskvork, SGF and RenLib.
