//! One tab of the walk, and what must hold of its profile and its gate.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use serde_json::Value;
use sparring_play::Document;

use super::promises::{self, Shown, data};
use crate::disk::Disk;
use crate::host::{Tab, command, with_id};

/// A tab, and what the person at it has been led to expect.
pub struct Person {
    pub tab: Tab,
    /// The command that has yet to be answered, and the view that it was sent from.
    pub sent: Option<(Value, Value)>,
    /// `None` while the store has never been readable, and the profile only stands in.
    pub profile: Option<Value>,
    pub unsaved: Vec<Shown>,
    was_locked: bool,
}

impl Person {
    /// Opens the page, as it does after a reload if it had a profile.
    pub fn open(disk: &Rc<Disk>, profile: Option<&Value>) -> Self {
        let mut tab =
            if disk.shared.is_some() { Tab::hosting(disk.clone()) } else { Tab::on(disk.clone()) };
        tab.send(profile.map_or(command("resume"), |profile| with_id("restore_profile", profile)));
        let profile = tab.view["storage"].is_null().then(|| tab.view["profile"].clone());
        let was_locked = tab.view["child"]["locked"] == true;
        Self { tab, sent: None, profile, unsaved: Vec::new(), was_locked }
    }

    /// In front of the gate nothing names the opponent or holds an evaluation, and only the answer
    /// leads behind it.
    pub fn check_gate(&mut self, command: &Value) -> TestCaseResult {
        let Tab { view, file, answer, disk, .. } = &self.tab;
        let is_locked = view["child"]["locked"] == true;
        if is_locked {
            prop_assert!(!promises::gives_away(view), "{command} showed {view}");
            prop_assert!(file.is_null() && answer.is_null(), "{command} sent {file} {answer}");
        }
        let is_same_profile =
            self.profile.as_ref().is_none_or(|profile| view["profile"] == *profile);
        if std::mem::replace(&mut self.was_locked, is_locked) && !is_locked && is_same_profile {
            let key = format!("profile/{}", view["profile"].as_str().unwrap());
            // A parent may have made it an ordinary profile in another tab.
            let is_freed = |profile: &Document| {
                profile.is_sound() && data(&profile.body)["child"]["value"].is_null()
            };
            let is_freed =
                disk.documents.borrow().get(&key).is_none_or(is_freed) || view["unsaved"] == true;
            let has_answered = command["type"] == "unlock" && command["answer"] != 1;
            prop_assert!(has_answered || is_freed, "{command} opened the gate");
        }
        Ok(())
    }

    /// Promise 2: the profile changes only when someone chooses one, or is told that it is gone.
    pub fn check_profile(&mut self, command: &Value) -> TestCaseResult {
        let view = &self.tab.view;
        let is_gone = |profile: &Value| {
            view["profiles"].as_array().unwrap().iter().all(|listed| listed["id"] != *profile)
        };
        if let Some(expected) =
            self.profile.as_ref().filter(|&expected| view["profile"] != *expected)
        {
            let is_chosen = match command["type"].as_str().unwrap_or_default() {
                "switch_profile" | "restore_profile" => view["profile"] == command["id"],
                "add_profile" => !self.tab.refused,
                "delete_profile" => command["id"] == *expected,
                "merge_profiles" => {
                    command["from"] == *expected && view["profile"] == command["into"]
                }
                "import_part" | "finish_import" => is_gone(expected),
                _ => false,
            };
            let was_told = was_told_of_profile(&self.tab);
            prop_assert!(is_chosen || was_told, "{command} changed the profile");
            self.profile = None;
        }
        if view["storage"].is_null() {
            self.profile = Some(view["profile"].clone());
        }
        Ok(())
    }
}

pub fn was_told_of_profile(tab: &Tab) -> bool {
    tab.told.iter().any(|code| code == "profile_deleted" || code == "profile_merged")
}
