//! Bytes to text. This comes before any parsing, as the second byte of a GBK character can be `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to guess its encoding.
const SAMPLE: usize = 64 << 10;

/// Decodes a text file, and ends every line with LF.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let by_mark = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = by_mark.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| detect(bytes));
    let (text, ..) = encoding.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// The encoding of text that is not UTF-16. What SGF's `CA` declares is only evidence: real files
/// have it wrong both ways.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let guess = |region| detector.guess(region, Utf8Detection::Deny);
    let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
    match declared(bytes).filter(fits) {
        Some(declared) if declared == guess(None) || !is_mostly_gb2312(sample) => declared,
        Some(_) if fits(&GBK) => GBK,
        Some(declared) => declared,
        None => guess(Some(b"cn")),
    }
}

/// Records are mostly ASCII, which UTF-16 pads with a NUL on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let padded = |side: usize| {
        units.clone().filter(|unit| unit[side] == 0 && unit[1 - side].is_ascii_graphic()).count()
    };
    let (count, encoding) =
        if padded(1) > padded(0) { (padded(1), UTF_16LE) } else { (padded(0), UTF_16BE) };
    (count >= 2 && count * 8 > units.len()).then_some(encoding)
}

/// Allows for the odd character cut in half by a program that counted bytes.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    broken * 4 <= whole
}

/// Everyday Chinese is pairs of high bytes, which accented Latin letters seldom are.
fn is_mostly_gb2312(bytes: &[u8]) -> bool {
    let runs = bytes.split(|&byte| byte < 0xa1);
    let paired: usize = runs.map(|run| run.len() / 2 * 2).sum();
    paired * 2 > bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let start = head.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}
