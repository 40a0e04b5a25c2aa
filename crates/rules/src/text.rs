/// Maps the full-width forms that a Chinese keyboard types (`ｈ８`) to ASCII.
pub fn fold_width(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        other => other,
    }
}

/// What a person typed, without its case, width and padding.
pub(crate) fn normalize(text: &str) -> String {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    bare.chars().map(|c| fold_width(c).to_ascii_lowercase()).collect()
}

/// Enough of `text` to recognise it in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut shown: String = characters.by_ref().take(LONGEST).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}
