//! Lines of input that may hold anything.

use std::io::{self, BufRead, Read};

/// Longer than any command, move or path.
const LONGEST: u64 = 4096;

/// The next line, trimmed, or `None` at the end of input. Bytes that are not UTF-8 are replaced,
/// and a line that is too long ends in `…`, so that neither passes for something else.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let mut line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    if bytes.len() as u64 == LONGEST && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.push('…');
    }
    Ok(Some(line))
}
