//! The Smart Game Format: `(;GM[4]SZ[15];B[hh](;W[ig])(;W[ih]))`.

mod reader;
mod scanner;
mod writer;

pub use reader::read;
pub use scanner::find_game;
pub use writer::write;

use sparring_rules::{Point, Rule, Variant, fold_width};

use crate::Cause;

/// Column then row, with `aa` at the top left.
pub fn letters(point: Point, variant: Variant) -> String {
    [point.column(), variant.size() - 1 - point.row()]
        .map(|n| char::from(b'a' + n))
        .iter()
        .collect()
}

/// Reads `hh`, or the `h8` that people write by hand.
pub fn point(value: &str, variant: Variant) -> Result<Point, Cause> {
    let point = match *fold(value).as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            let row = i32::from(variant.size()) - 1 - i32::from(row - b'a');
            let row = u8::try_from(row).map_err(|_| Cause::unexpected(&format!("[{value}]")))?;
            Point::new(column - b'a', row)
        }
        _ => value.parse().map_err(|_| Cause::unexpected(&format!("[{value}]")))?,
    };
    if variant.contains(point) {
        Ok(point)
    } else {
        Err(sparring_rules::Error::OffBoard { point, size: variant.size() }.into())
    }
}

/// The rule that the free text of `RU` names: Gomocup's code, or a name in common use.
pub fn rule(value: &str) -> Option<Rule> {
    const RENJU: [&str; 9] =
        ["renju", "rif", "soosyrv", "yamaguchi", "taraguchi", "tarannikov", "连珠", "連珠", "有禁"];
    let name = fold(value);
    let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if name == "2" || name == "4" || mentions(&RENJU) {
        Some(Rule::Renju)
    } else if name == "1" || mentions(&["standard", "标准"]) {
        Some(Rule::Standard)
    } else if name == "0" || mentions(&["free", "无禁"]) {
        Some(Rule::Freestyle)
    } else {
        None
    }
}

fn fold(value: &str) -> String {
    value.trim().chars().map(|c| fold_width(c).to_ascii_lowercase()).collect()
}
