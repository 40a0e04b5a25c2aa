//! Every profile and game as one file, which either build can import.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::progress::Progress;
use crate::message::convert::brief;
use crate::storage::documents::{Envelope, VERSION, decode, encode};
use crate::storage::profiles::{MAX_PROFILES, Storage, is_fit_name};
use crate::storage::schema::{Profile, PuzzleBook, SavedBoard, SavedGame, key};
use crate::{Document, File, GameKind, Notice, exchange::records, game::open_game};

const END_OF_9999_MS: u64 = 253_402_300_799_999;

#[derive(Serialize, Deserialize)]
struct Backup<Bodies> {
    /// The version of the file, under a name that says whose it is.
    sparring: u32,
    documents: Bodies,
}

type Bodies = BTreeMap<String, Box<RawValue>>;

pub(crate) async fn export(storage: &mut Storage) -> File {
    let all = storage
        .documents
        .list_all("")
        .await
        .into_iter()
        .filter(|document| document.key != key::DEVICE);
    let embed =
        |document: Document| Some((document.key, RawValue::from_string(document.body).ok()?));
    let backup = Backup { sparring: VERSION, documents: all.filter_map(embed).collect::<Bodies>() };
    let name = format!("sparring-{}.json", records::date(storage.port.now()));
    File { name, text: encode(&backup), dropped: Vec::new() }
}

/// Takes in all of the file or none of it. Of two copies of a document, the later is kept.
pub(crate) async fn import(storage: &mut Storage, bytes: &[u8]) -> Result<Notice, Notice> {
    let incoming = read(bytes)?;
    loop {
        let listed = storage.documents.list_all("").await;
        let present: BTreeMap<_, _> =
            listed.iter().map(|document| (&document.key, document)).collect();
        let profiles = listed.iter().filter(|document| document.key.starts_with(key::PROFILES));
        let name = |document: &Document| {
            Some(decode::<Profile>(&document.body).ok()?.data.name.to_lowercase())
        };
        let mut names: BTreeSet<_> = profiles.clone().filter_map(name).collect();

        // The profile that a new device starts with makes way for those that arrive.
        let own = key::profile(&storage.profile);
        let is_used = listed
            .iter()
            .any(|document| owner(&document.key) == Some(&storage.profile) && document.key != own);
        let makes_way = storage.name().is_empty()
            && !is_used
            && !incoming.is_empty()
            && !incoming.contains_key(&own);

        let mut transaction = storage.documents.begin();
        if makes_way {
            names.remove("");
            transaction.delete(own);
        }
        let (mut new_profiles, mut games) = (0, 0);
        for (key, body) in &incoming {
            let here = present.get(key).copied();
            let body = match here {
                Some(here) => merge(key, &here.body, body.get())?,
                None if key.starts_with(key::PROFILES) => {
                    new_profiles += 1;
                    Some(with_free_name(body.get(), &mut names)?)
                }
                None => Some(body.get().to_owned()),
            };
            if body.is_some() {
                games += u32::from(key.starts_with("game/"));
                transaction.expect(key, here);
                transaction.set(key.clone(), body);
            }
        }
        let total = profiles.count() as u64 + u64::from(new_profiles)
            - u64::from(makes_way).min(new_profiles.into());
        Notice::check_range("profiles", total, 0, MAX_PROFILES as u64)?;
        if transaction.commit().await {
            return Ok(Notice::Imported { profiles: new_profiles, games });
        }
    }
}

fn read(bytes: &[u8]) -> Result<Bodies, Notice> {
    let bad = |detail| Notice::BadBackup { detail };
    let (encoding, _) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let (text, malformed) = encoding.decode_with_bom_removal(bytes);
    if malformed {
        return Err(bad("the file is not Unicode text".to_owned()));
    }
    let outline: Backup<Option<&RawValue>> =
        serde_json::from_str(&text).map_err(|error| bad(brief(error)))?;
    if outline.sparring > VERSION {
        return Err(Notice::NewerVersion);
    }
    let Backup::<Bodies> { documents, .. } =
        serde_json::from_str(&text).map_err(|error| bad(brief(error)))?;
    for (key, body) in &documents {
        let is_owned = owner(key).is_some_and(|id| documents.contains_key(&key::profile(id)));
        let checked = if is_owned {
            check(key, body.get())
        } else {
            Err(Notice::damaged("it has no profile"))
        };
        checked.map_err(|notice| match notice {
            Notice::NewerVersion => notice,
            Notice::Damaged { detail } => bad(format!("{}: {detail}", brief(key))),
            _ => bad(format!("{}: it is not a legal game", brief(key))),
        })?;
    }
    Ok(documents)
}

/// The id of the profile that a document belongs to.
fn owner(key: &str) -> Option<&str> {
    key.split('/').nth(1)
}

fn check(key: &str, body: &str) -> Result<(), Notice> {
    let parts: Vec<_> = key.split('/').collect();
    let is_id = |part: &&str| {
        (1..=40).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    match (parts[0], parts.len()) {
        _ if !parts.iter().all(is_id) => Err(Notice::damaged("that is no key")),
        ("profile", 2) if is_fit_name(&decode::<Profile>(body)?.data.name) => Ok(()),
        ("profile", 2) => Err(Notice::damaged("the name is too long, or has control characters")),
        ("last", 2) => decode::<String>(body).map(drop),
        ("puzzles", 2) => decode::<PuzzleBook>(body).map(drop),
        ("board", 2) => decode::<SavedBoard>(body).map(drop),
        ("game", 3) => match decode::<SavedGame>(body)?.data {
            game if open_game::settle(game.setup.clone()).is_err() => {
                Err(Notice::damaged("its set-up is impossible"))
            }
            game if game.started > END_OF_9999_MS => Err(Notice::damaged("its date is impossible")),
            game if game.setup.game == GameKind::Rps => Ok(()),
            game => Progress::replay(&game).map(drop),
        },
        _ => Err(Notice::damaged("there is no such kind of document")),
    }
}

/// What replaces the copy that is `here`, if anything does.
fn merge(key: &str, here: &str, arriving: &str) -> Result<Option<String>, Notice> {
    if key.starts_with("puzzles/") {
        let (mut book, other) = (decode::<PuzzleBook>(here)?, decode::<PuzzleBook>(arriving)?.data);
        book.data.add_own(&other.own);
        book.data.solved.extend(other.solved);
        return Ok(Some(encode(&book)));
    }
    let updated = |body| decode::<serde::de::IgnoredAny>(body).map(|envelope| envelope.updated);
    let is_later = match updated(here) {
        Err(Notice::Damaged { .. }) => true,
        here => updated(arriving)? > here?,
    };
    Ok(is_later.then(|| arriving.to_owned()))
}

/// Numbers a profile whose name is taken.
fn with_free_name(body: &str, names: &mut BTreeSet<String>) -> Result<String, Notice> {
    let mut profile: Envelope<Profile> = decode(body)?;
    let stem: String = profile.data.name.chars().take(32).collect();
    for number in 2.. {
        if names.insert(profile.data.name.to_lowercase()) {
            break;
        }
        profile.data.name = format!("{stem} ({number})").trim().to_owned();
    }
    Ok(encode(&profile))
}
