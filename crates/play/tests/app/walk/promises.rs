//! What must hold of a store. These read the documents as plain JSON, and share no code with the
//! application.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::disk::{Disk, Documents};
use crate::host::{Tab, with_id};

/// Something that a view has shown as done.
#[derive(Debug)]
pub enum Shown {
    /// A game has had at least so many actions or throws, with this point among them if any.
    Game {
        profile: String,
        id: String,
        length: usize,
        point: Value,
    },
    /// A study has the line of this link.
    Study {
        profile: String,
        id: String,
        game: Value,
        link: Value,
    },
    /// A line of this study has been tried.
    Drilled {
        profile: String,
        id: String,
    },
    Solved {
        profile: String,
        id: String,
    },
}

/// A key or an id without the number of its copy.
pub fn original(key: &str) -> &str {
    key.split('-').next().unwrap()
}

pub fn mentions(key: &str, ids: &BTreeSet<String>) -> bool {
    original(key).split('/').any(|part| ids.contains(part))
}

pub fn data(body: &str) -> Value {
    serde_json::from_str::<Value>(body).map_or(Value::Null, |mut document| document["data"].take())
}

/// The profile that has taken over `id`, or else `id` itself.
fn owner(id: &str, documents: &Documents) -> String {
    let mut profiles = documents.values().filter(|it| it.key.starts_with("profile/"));
    let heir = profiles.find(|it| list(&data(&it.body)["merged"]).contains(&json!(id)));
    heir.map_or(id, |heir| &heir.key["profile/".len()..]).to_owned()
}

fn copies(documents: &Documents, key: &str) -> Vec<(String, Value)> {
    let moved =
        key.split('/').nth(1).map_or(key.to_owned(), |id| key.replace(id, &owner(id, documents)));
    let copies =
        documents.values().filter(|it| [key, &moved].map(original).contains(&original(&it.key)));
    copies.map(|document| (document.key.clone(), data(&document.body))).collect()
}

/// A backup's documents. Each device numbers the copies of one in its own way.
pub fn contents(backup: &str) -> BTreeSet<String> {
    let documents = backup.lines().filter_map(|line| line.strip_prefix('"')?.split_once('"'));
    documents
        .map(|(key, body)| format!("\"{}\"{}", original(key), body.trim_end_matches(',')))
        .collect()
}

/// The run of each of a study's edits.
fn history(study: &Value) -> Vec<Value> {
    let edits = |run: Value| vec![run[0].clone(); run[1].as_u64().unwrap() as usize];
    list(&study["history"]).into_iter().flat_map(edits).collect()
}

/// A tab on a copy of the store, with the study at `key` open if it is whole.
fn open_study(key: &str, disk: &Disk) -> Option<Tab> {
    let (mut tab, parts) = (Tab::on(disk.copy()), Vec::from_iter(key.split('/')));
    tab.send(with_id("restore_profile", &json!(parts[1])));
    tab.pass_gate();
    tab.send(with_id("open_study", &json!(parts[2])));
    (tab.screen()["origin"]["study"] == parts[2]).then_some(tab)
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// A game's actions or throws, Those that were taken back come last, if at all.
fn steps(game: &Value, with_undone: bool) -> Vec<Value> {
    let part = |kind| &game["contest"][kind];
    let throws =
        part("rps")["throws"].as_str().unwrap_or_default().chars().map(|letter| json!(letter));
    let undone = list(&part("board")["undone"]).into_iter().rev().flat_map(|undone| list(&undone));
    let actions = list(&part("board")["actions"]).into_iter().chain(undone.filter(|_| with_undone));
    actions.map(|action| action[0].clone()).chain(throws).collect()
}

/// The person has done nothing in it.
fn is_blank(game: &Value) -> bool {
    let board = &game["contest"]["board"];
    let computer_may_open = game["seats"][0] != "person" || !board["start"].is_null();
    let steps = steps(game, true);
    // After a practised opening, it may take white and then play the fourth move.
    let computer_chose = game["seats"][1] != "person"
        && !board["start"].is_null()
        && steps.first().is_some_and(|first| first == "white");
    steps.len() <= usize::from(computer_may_open) + usize::from(computer_chose)
}

/// Whether all the work in the document that `key` had is still in the store.
pub fn is_kept(key: &str, old: &Value, disk: &Disk) -> bool {
    let has_all = |new: &Value, field: &str| {
        list(&old[field]).iter().all(|item| {
            let puzzle = item.get(1).unwrap_or(item);
            list(&new[field]).iter().any(|other| other.get(1).unwrap_or(other) == puzzle)
        })
    };
    let holds = |new: &Value| match key.split('/').next().unwrap() {
        "game" => steps(new, true).starts_with(&steps(old, false)),
        "study" => history(new).starts_with(&history(old)),
        "puzzles" => has_all(new, "own") && has_all(new, "solved"),
        "guesses" => old.as_object().unwrap().keys().all(|game| new.get(game).is_some()),
        "drill" => old["lines"].as_object().unwrap().iter().all(|(line, tries)| {
            let is_no_earlier = |time| new["lines"][line][time].as_u64() >= tries[time].as_u64();
            is_no_earlier("failed") && is_no_earlier("passed")
        }),
        "learning" => {
            let is_no_less =
                |(game, count): (&String, &Value)| new["beaten"][game].as_u64() >= count.as_u64();
            ["lessons", "stages", "ideas"].into_iter().all(|field| has_all(new, field))
                && old["beaten"].as_object().unwrap().iter().all(is_no_less)
        }
        _ => true,
    };
    let documents = &disk.documents.borrow();
    match Vec::from_iter(key.split('/'))[..] {
        // A study's parts may give way to others, as long as each copy of it stays whole.
        ["source" | "edit", profile, id, _] => {
            let copies = copies(documents, &format!("study/{profile}/{id}"));
            copies.iter().all(|(key, _)| open_study(key, disk).is_some())
        }
        ["summary" | "deleted" | "invitation" | "review", ..] => true,
        ["game", ..] if is_blank(old) => true,
        _ => copies(documents, key).iter().any(|(_, new)| holds(new)),
    }
}

/// Whether a view or a file names an opponent, or holds an evaluation.
pub fn gives_away(shown: &Value) -> bool {
    const NAMES: [&str; 5] = ["placebo", "adaptive", "level", "master", "honest"];
    const FIGURES: [&str; 10] = [
        "secret",
        "surprise",
        "win_chance",
        "black_chance",
        "verdict",
        "values",
        "rating",
        "reading",
        "rated",
        "offer_fair_game",
    ];
    match shown {
        Value::String(text) => NAMES.iter().any(|name| text.contains(name)),
        Value::Array(items) => items.iter().any(gives_away),
        Value::Object(fields) => fields.iter().any(|(name, value)| {
            let is_set = !value.is_null() && *value != false;
            (is_set && FIGURES.contains(&name.as_str())) || gives_away(value)
        }),
        _ => false,
    }
}

/// The rated results in a store, by game id.
pub fn results(documents: &Documents) -> Vec<(String, Value)> {
    let results = documents.values().filter(|document| document.key.starts_with("result/"));
    let entries = results.map(|it| (it.key.rsplit('/').next().unwrap().to_owned(), data(&it.body)));
    entries.filter(|(_, entry)| entry["event"]["played"].is_object()).collect()
}

/// Whether a rated result is backed by a finished game, at the strength that it credits.
pub fn is_backed(id: &str, entry: &Value, documents: &Documents) -> bool {
    let games = documents
        .values()
        .filter(|game| game.key.starts_with("game/") && original(&game.key).ends_with(id));
    games.map(|game| data(&game.body)).any(|game| {
        let seats = list(&game["seats"]);
        let computer =
            &seats.iter().find(|seat| seat.is_object()).unwrap_or(&Value::Null)["computer"];
        let strength = if computer["intent"] == "master" {
            &json!(13.0)
        } else {
            &computer["intent"]["honest"]
        };
        let is_weakened = (computer["intent"] == "master" && computer["time_ms"] == 1)
            || game["assisted"] == true
            || game["hurried"] == true
            || !game["surprise"].is_null();
        *strength == entry["event"]["played"]["against"]
            && !is_weakened
            && game["contest"]["board"]["start"].is_null()
    })
}

impl Shown {
    pub fn key(&self) -> String {
        match self {
            Self::Game { profile, id, .. } => format!("game/{profile}/{id}"),
            Self::Study { profile, id, .. } => format!("study/{profile}/{id}"),
            Self::Drilled { profile, id } => format!("drill/{profile}/{}", original(id)),
            Self::Solved { profile, .. } => format!("puzzles/{profile}"),
        }
    }

    pub fn is_stored(&self, disk: &Disk) -> bool {
        let is_in = |(key, stored): &(String, Value)| {
            match self {
            Self::Game { length, point, .. } => {
                let steps = steps(stored, true);
                steps.len() >= *length && (point.is_null() || steps.contains(point))
            }
            Self::Drilled { .. } => stored["lines"].as_object().is_some_and(|it| !it.is_empty()),
            Self::Solved { id, .. } => list(&stored["solved"]).contains(&json!(id)),
            Self::Study { game, link, .. } => open_study(key, disk).is_some_and(|mut tab| {
                tab.send(json!({"type": "select_game", "index": game}));
                tab.send(json!({"type": "open_link", "link": format!("{}&game={game}", link.as_str().unwrap())}));
                tab.screen()["origin"]["study"].is_string()
            }),
        }
        };
        copies(&disk.documents.borrow(), &self.key()).iter().any(is_in)
    }
}
