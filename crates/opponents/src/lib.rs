//! Opponents that beat you, match you, or let you win.
