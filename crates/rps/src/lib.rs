//! Predictors that read a rock-paper-scissors player.
