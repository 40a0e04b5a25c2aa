//! Sparring behind a web worker.
