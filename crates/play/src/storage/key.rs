//! Keys, which are `KIND/PROFILE` or `KIND/PROFILE/ID`.

use super::schema::Stored;

/// Stands between an id and the number of a copy that went its own way on another device.
const COPY_MARK: char = '-';

/// The key of a profile's only document of this kind.
pub(crate) fn of<T: Stored>(profile: &str) -> String {
    format!("{}/{profile}", T::KIND)
}

/// The key of one of a profile's documents of this kind.
pub(crate) fn with_id<T: Stored>(profile: &str, id: &str) -> String {
    format!("{}/{profile}/{id}", T::KIND)
}

/// What the keys of all a profile's documents of this kind start with.
pub(crate) fn all<T: Stored>(profile: &str) -> String {
    with_id::<T>(profile, "")
}

pub(crate) fn kind(key: &str) -> &str {
    key.split('/').next().unwrap_or(key)
}

/// The profile that a document belongs to.
pub(crate) fn owner(key: &str) -> Option<&str> {
    key.split('/').nth(1)
}

/// The id that ends a key.
pub(crate) fn id(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

/// A key or an id without the number of its copy.
pub(crate) fn original(key: &str) -> &str {
    key.split(COPY_MARK).next().unwrap_or(key)
}

/// The key of the copy at `index`, the original being 0.
pub(crate) fn copy(original: &str, index: usize) -> String {
    if index == 0 { original.to_owned() } else { format!("{original}{COPY_MARK}{}", index + 1) }
}
