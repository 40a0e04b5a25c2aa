//! A guest of the walk's server, who tries every command, and what they can do and see.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use serde_json::{Value, json};
use sparring_play::Input;

use super::commands::Wish;
use super::promises::data;
use crate::disk::{Disk, Documents};
use crate::host::Tab;

/// All that a guest's action may write to, besides their game and its invitation.
const BOOKKEEPING: [&str; 5] = ["summary", "last", "habits", "profile", "damaged"];

pub struct Guest {
    pub tab: Tab,
    token: String,
}

impl Guest {
    /// Opens one of the server's invitations, or else a link that gives nothing.
    pub fn arrive(disk: &Rc<Disk>, which: usize) -> Self {
        let keys = disk.keys("invitation/");
        let key = keys.get(which % keys.len().max(1)).map_or("none", String::as_str);
        let token = key.rsplit('/').next().unwrap().to_owned();
        Self { tab: Tab::guest(disk, &token), token }
    }

    pub fn is_seated(&self) -> bool {
        self.tab.screen()["type"] != "home"
    }

    /// Returns the command.
    pub fn act(&mut self, wish: &Wish, backups: &[String]) -> Result<Value, TestCaseError> {
        self.tab.feed(Input::Changed);
        let (command, seen) = (wish.command(&self.tab, backups), self.tab.screen().clone());
        let before = self.tab.disk.documents.borrow().clone();
        let is_sound = self.tab.disk.shared.as_ref().is_some_and(|it| it.problem().is_none());
        self.tab.send(command.clone());
        self.check_sight(&command)?;
        // A command also saves whatever the host's tabs have left unsaved.
        if is_sound {
            self.check_writes(&command, &seen, &before)?;
        }
        Ok(command)
    }

    fn invitation(&self, documents: &Documents) -> Option<(String, Value)> {
        let is_own = |key: &str| key.starts_with("invitation/") && key.ends_with(&self.token);
        let (key, found) = documents.iter().find(|(key, it)| is_own(key) && it.is_sound())?;
        Some((key.clone(), data(&found.body)))
    }

    fn check_sight(&self, command: &Value) -> TestCaseResult {
        let Tab { view, file, answer, disk, job, .. } = &self.tab;
        prop_assert!(file.is_null() && answer.is_null() && job.is_none(), "{command} was served");
        let (shown, screen) = (view.to_string(), &view["screen"]);
        for key in [disk.keys("profile/"), disk.keys("invitation/")].concat() {
            prop_assert!(
                !shown.contains(key.rsplit('/').next().unwrap()),
                "{command} showed {key}"
            );
        }
        prop_assert_eq!(&view["profiles"], &json!([]));
        if !self.is_seated() {
            let is_blank =
                screen["unfinished"].is_null() && screen["course"]["chapters"] == json!([]);
            prop_assert!(is_blank && screen["earlier"] == json!([]), "{command} showed {screen}");
        } else if disk.shared.as_ref().is_some_and(|it| it.problem().is_none()) {
            let invitation =
                self.invitation(&disk.documents.borrow()).unzip().1.unwrap_or_default();
            prop_assert!(invitation["game"] == screen["id"], "{command} showed another game");
            let is_own = screen["thrown"].is_null() || invitation["throw"]["by_guest"] == true;
            prop_assert!(is_own, "{command} showed the host's throw");
        }
        Ok(())
    }

    fn check_writes(&self, command: &Value, seen: &Value, before: &Documents) -> TestCaseResult {
        let after = self.tab.disk.documents.borrow();
        prop_assert!(before.keys().all(|key| after.contains_key(key)), "{command} deleted");
        let invitation = self.invitation(before).unzip().0;
        for (key, _) in after
            .iter()
            .filter(|(key, new)| before.get(*key).is_none_or(|old| old.body != new.body))
        {
            let is_game = |id: &Value| {
                key.starts_with("game/") && id.as_str().is_some_and(|id| key.ends_with(id))
            };
            let is_agreed = !seen["invitation"]["to_answer"].is_null();
            let is_allowed = match command["type"].as_str().unwrap() {
                _ if Some(key) == invitation.as_ref() => true,
                _ if BOOKKEEPING.contains(&key.split('/').next().unwrap()) => invitation.is_some(),
                "play" | "pass" | "choose" | "name_offers" => {
                    is_game(&seen["id"]) && seen["waiting"] == false
                }
                "resign" => is_game(&seen["id"]),
                "throw" => is_game(&seen["id"]) && seen["is_awaited"] == true,
                "answer" | "agree_draw" | "rematch" => is_agreed && key.starts_with("game/"),
                _ => false,
            };
            prop_assert!(is_allowed, "{command} wrote {key}");
        }
        Ok(())
    }
}
