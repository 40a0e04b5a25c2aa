//! Bytes to text. This comes before any parsing, as the second byte of a GBK character can be `]`.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::Cause;

/// How much of a file the guess rests on. The detector is far slower than the parsers.
const SAMPLE: usize = 256 << 10;

/// An encoding of text. It parses from any name that browsers know: `gbk`, `Big5`, `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// What [`write()`](crate::write()) gives.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    /// The encoding of a text file: that of its byte-order mark, or the one `named`, or a guess.
    pub(crate) fn of_file(bytes: &[u8], named: Option<Self>) -> Self {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Self(encoding));
        let known = marked.or(named).or_else(|| unmarked_utf16(bytes));
        known.unwrap_or_else(|| Self::guess(bytes, declared_region(bytes)))
    }

    pub(crate) fn guess(bytes: &[u8], region: Option<&[u8]>) -> Self {
        // The detector wants two letters of context before the first that is not ASCII.
        let rest = &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() < SAMPLE);
        Self(detector.guess(region, Utf8Detection::Allow))
    }
}

impl FromStr for Encoding {
    type Err = Cause;

    fn from_str(name: &str) -> Result<Self, Cause> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or_else(|| Cause::unknown_encoding(name))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// Records are mostly ASCII, which UTF-16 pads with a NUL on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let padded = |side: usize| {
        units.clone().filter(|unit| unit[side] == 0 && unit[1 - side].is_ascii_graphic()).count()
    };
    let (count, encoding) =
        if padded(1) > padded(0) { (padded(1), UTF_16LE) } else { (padded(0), UTF_16BE) };
    (count >= 2 && count * 8 > units.len()).then_some(Encoding(encoding))
}

/// The region of the encoding that SGF's `CA` names. Real files have it wrong, so it is only a hint.
fn declared_region(bytes: &[u8]) -> Option<&'static [u8]> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let start = head.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    Some(match encoding_rs::Encoding::for_label(label)?.name() {
        "GBK" | "gb18030" => b"cn",
        "Big5" => b"tw",
        "Shift_JIS" | "EUC-JP" => b"jp",
        "EUC-KR" => b"kr",
        "windows-1251" | "KOI8-R" | "KOI8-U" | "IBM866" | "ISO-8859-5" => b"ru",
        "windows-1250" => b"cz",
        "ISO-8859-2" => b"pl",
        "windows-1257" | "ISO-8859-13" => b"lv",
        _ => return None,
    })
}
