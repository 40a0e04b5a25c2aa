//! Games in progress: a command goes in, a view comes out.
