use std::io::Read;

use flate2::bufread::MultiGzDecoder;

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1f\x8b\x08")
}

/// The contents of a file, whether it is gzipped or not.
pub fn open(bytes: &[u8]) -> Box<dyn Read + '_> {
    if has_header(bytes) { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) }
}

/// The first `limit` bytes of the contents, and whether they came without an error.
pub fn unpack(bytes: &[u8], limit: usize) -> (Vec<u8>, bool) {
    let mut contents = Vec::new();
    let is_sound = open(bytes).take(limit as u64).read_to_end(&mut contents).is_ok();
    (contents, is_sound)
}
