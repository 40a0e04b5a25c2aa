//! Every profile, with all that it has, as one file that either build can import.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::records;
use crate::message::{File, Notice, brief};
use crate::storage::batch::{Batch, Scope};
use crate::storage::documents::Saving;
use crate::storage::kinds::{self, Kind};
use crate::storage::schema::{self, Device, Profile, SavedGame, Stored, Study, VERSION};
use crate::storage::upgrade::upgrade;
use crate::storage::{Storage, key};

/// Bodies by key, in today's version.
type Bodies = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Backup<Documents> {
    /// The version of the file, under a name that says whose it is.
    sparring: u32,
    documents: Documents,
}

pub(super) fn is_backup(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(200)]);
    start
        .trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with("\"sparring\""))
}

/// The file has all that can be read. The notice says if the store itself could not be.
pub(crate) async fn export(storage: &mut Storage) -> (File, Option<Notice>) {
    let gather = |batch: &mut Batch| {
        let mut bodies = Bodies::new();
        if unused_first_profile(batch).is_none() {
            for key in exported_keys(batch) {
                bodies.extend(batch.normalized(&key).ok().flatten().map(|body| (key, body)));
            }
        }
        drop_studies_without_records(&mut bodies, |_| false);
        (bodies, batch.is_partial)
    };
    let (bodies, is_partial) = storage.documents.inspect(&[Scope::everything()], gather).await;
    let lines = bodies.iter().map(|(key, body)| format!("{}: {body}", schema::to_json(key)));
    let lines = Vec::from_iter(lines).join(",\n");
    let text = format!("{{\"sparring\": {VERSION}, \"documents\": {{\n{lines}\n}}}}\n");
    let file = File { text, ..records::empty_file(storage.environment.now(), "json", &[]) };
    (file, is_partial.then_some(Notice::ExportedInPart))
}

/// Merges the file's documents with the store's, in one write. Returns the news of what came in.
pub(crate) async fn import(bytes: &[u8], storage: &mut Storage) -> Result<Vec<Notice>, Notice> {
    let (arriving, unreadable) = read(bytes)?;
    let may_make_way = !storage.documents.has_unsaved();
    let merge = |batch: &mut Batch| {
        let mut arriving = arriving.clone();
        let mut skipped =
            unreadable + drop_studies_without_records(&mut arriving, |key| batch.contains(key));
        upgrade(batch)?;
        let known = batch.keys(&key::of::<Profile>(""));
        let unused =
            unused_first_profile(batch).filter(|key| may_make_way && !arriving.contains_key(key));

        let (mut games, mut arriving) = (0, by_original(arriving));
        let known_copies = later_copies(batch);
        // A deletion leaves a gap in the copies' numbers, which the other device's import closes.
        for key in &known_copies {
            arriving.entry(key::original(key).to_owned()).or_default();
        }
        for (key, copies) in arriving {
            let count = copies.len();
            match batch.merge(&key, copies) {
                Ok(news) if key::kind(&key) == SavedGame::KIND => games += news as u32,
                Ok(_) => {}
                Err(_) => skipped += count,
            }
        }
        upgrade(batch)?;
        let profiles = (batch.keys(&key::of::<Profile>("")).len() - known.len()) as u32;
        let replaced = unused.filter(|_| profiles > 0);
        if let Some(key) = &replaced {
            let (id, now) = (key::id(key).to_owned(), batch.now);
            batch.edit(Device::KIND, |device: &mut Device| device.replaced.set(id, now))?;
            batch.delete(key);
        }
        let news = match skipped as u32 {
            0 => Notice::Imported { profiles, games },
            skipped => Notice::ImportedInPart { profiles, games, skipped },
        };
        let has_forked = later_copies(batch).len() > known_copies.len();
        let news = [Some(news), has_forked.then_some(Notice::BothVersionsKept)];
        Ok((news.into_iter().flatten().collect(), replaced))
    };
    let (news, replaced) =
        storage.documents.change(&[Scope::everything()], Saving::NowOrNever, merge).await?;
    if let Some(key) = replaced {
        storage.forget_profile(key::id(&key));
    }
    Ok(news)
}

/// The keys of the documents that are a second or later version of a game or a study.
fn later_copies(batch: &Batch) -> Vec<String> {
    batch.keys("").into_iter().filter(|key| key::original(key) != key).collect()
}

/// The sound documents of a file, and how many others it has.
fn read(bytes: &[u8]) -> Result<(Bodies, usize), Notice> {
    let bad = |error| Notice::BadBackup { detail: brief(error) };
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let outline: Backup<Option<&RawValue>> = serde_json::from_str(&text).map_err(bad)?;
    if outline.sparring > VERSION {
        return Err(Notice::NewerVersion);
    }
    let Backup::<BTreeMap<String, &RawValue>> { documents, .. } =
        serde_json::from_str(&text).map_err(bad)?;
    let (mut sound, mut faults) = (Bodies::new(), Vec::new());
    for (key, body) in documents {
        let kind = Kind::of(&key).filter(|kind| kind.in_backups).ok_or(Notice::NotFound);
        match kind.and_then(|kind| (kind.normalize)(body.get())) {
            Ok(body) => drop(sound.insert(key, body)),
            Err(fault) => faults.push(fault),
        }
    }
    match faults.first().filter(|_| sound.is_empty()) {
        Some(Notice::NewerVersion) => Err(Notice::NewerVersion),
        Some(_) => {
            Err(Notice::BadBackup { detail: "none of its documents can be read".to_owned() })
        }
        None => Ok((sound, faults.len())),
    }
}

/// With any keys that are themselves damaged, so that they are reported.
fn exported_keys(batch: &Batch) -> Vec<String> {
    let mut keys = batch.keys("");
    keys.retain(|key| Kind::of(key).is_none_or(|kind| kind.in_backups));
    keys
}

/// The key of the profile that a new device starts with, while it has no name and nothing else is
/// stored. It is nobody's work: a backup leaves it out, and an import replaces it.
fn unused_first_profile(batch: &mut Batch) -> Option<String> {
    let [only] = <[String; 1]>::try_from(exported_keys(batch)).ok()?;
    let is_profile = key::kind(&only) == Profile::KIND;
    let profile: Profile = is_profile.then(|| batch.get_if_readable(&only))??;
    (profile.name.value.is_empty() && profile.child.value.is_none()).then_some(only)
}

/// Returns how many it dropped.
fn drop_studies_without_records(bodies: &mut Bodies, is_elsewhere: impl Fn(&str) -> bool) -> usize {
    let is_missing = |source: String| !bodies.contains_key(&source) && !is_elsewhere(&source);
    let studies = bodies.keys().filter(|key| key::kind(key) == Study::KIND);
    let useless =
        Vec::from_iter(studies.filter(|key| kinds::parent(key).is_some_and(is_missing)).cloned());
    useless.iter().filter_map(|key| bodies.remove(key)).count()
}

fn by_original(bodies: Bodies) -> BTreeMap<String, Vec<String>> {
    let mut copies = BTreeMap::<_, Vec<_>>::new();
    for (key, body) in bodies {
        copies.entry(key::original(&key).to_owned()).or_default().push(body);
    }
    copies
}

/// A backup that is arriving in parts.
#[derive(Default)]
pub(crate) struct Upload(Vec<u8>);

impl Upload {
    pub fn add(&mut self, offset: u64, part: &[u8]) -> Result<(), Notice> {
        if offset == 0 {
            self.0 = Vec::new();
        }
        let received = self.0.len() as u64;
        Notice::check_range("offset", offset, received, received)?;
        let no_room = |_| Notice::OutOfRange { what: "bytes".to_owned(), min: 0, max: received };
        self.0.try_reserve(part.len()).map_err(no_room)?;
        self.0.extend(part);
        Ok(())
    }

    pub fn finish(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}
