//! Two devices and their tabs, checked after every step.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use serde_json::Value;
use sparring_play::{Input, JobKind};

use super::guest::Guest;
use super::person::{Person, was_told_of_profile};
use super::promises::{self, Shown, contents, data, mentions, original};
use super::{Step, damage};
use crate::child::answer;
use crate::disk::{BACKUP_1, BACKUP_2, Disk, Documents};
use crate::host::{Tab, command, with_id};

pub const DEVICES: usize = 2;
pub const TABS: usize = 2;

pub struct World {
    disks: [Rc<Disk>; DEVICES],
    people: Vec<Person>,
    guest: Option<Guest>,
    backups: Vec<String>,
    /// The ids of what someone has deleted or taken moves back in. A view of it promises nothing.
    reduced: BTreeSet<String>,
    /// The keys and ids of documents that have been damaged, which may be lost.
    corrupted: BTreeSet<String>,
    /// On each device, the games in which someone has had help.
    helped: [BTreeSet<String>; DEVICES],
}

impl World {
    /// The first device is a server, which may have the store of a release. The second is a browser.
    pub fn new(release: Option<usize>) -> Self {
        let backups = [BACKUP_1, BACKUP_2];
        let first = release.map_or(Disk::new(0), |version| Disk::of_release(backups[version - 1]));
        let disks = [first.served(), Disk::new(1 << 30)];
        let people =
            (0..DEVICES * TABS).map(|tab| Person::open(&disks[tab / TABS], None)).collect();
        let (reduced, corrupted, helped) = Default::default();
        Self {
            disks,
            people,
            guest: None,
            backups: backups.map(str::to_owned).into(),
            reduced,
            corrupted,
            helped,
        }
    }

    pub fn take(&mut self, step: &Step) -> TestCaseResult {
        match *step {
            Step::Command { tab, ref wish, .. } | Step::SlowCommand { tab, ref wish } => {
                self.watch(tab, Tab::release)?;
                let person = &mut self.people[tab];
                let command = wish.command(&person.tab, &self.backups);
                person.tab.answer = Value::Null;
                person.tab.holds_writes = matches!(step, Step::SlowCommand { .. });
                self.send(tab, command)?;
                if matches!(step, Step::Command { settles: true, .. }) {
                    self.watch(tab, finish_turn)?;
                }
            }
            Step::Guest { ref wish, arrives } => {
                let seated = self.guest.take().filter(|guest| guest.is_seated() && !arrives);
                let guest = self
                    .guest
                    .insert(seated.unwrap_or_else(|| Guest::arrive(&self.disks[0], wish.1)));
                if guest.act(wish, &self.backups)?["type"] == "undo" {
                    self.reduced.extend(guest.tab.screen()["id"].as_str().map(str::to_owned));
                }
                for tab in 0..TABS {
                    self.watch(tab, Tab::release)?;
                    self.watch(tab, |tab| tab.feed(Input::Changed))?;
                }
            }
            Step::Wait { tab } => {
                self.watch(tab, Tab::release)?;
                self.watch(tab, Tab::wait)?;
            }
            Step::Reload { tab } => {
                let profile = self.people[tab].profile.clone();
                let reloaded = Person::open(&self.disks[tab / TABS], profile.as_ref());
                let closed = std::mem::replace(&mut self.people[tab], reloaded);
                // A server keeps what a tab could not save.
                if closed.tab.disk.shared.is_some() {
                    self.people[tab].unsaved = closed.unsaved;
                }
                let Person { tab: reloaded, .. } = &self.people[tab];
                let was_told = was_told_of_profile(reloaded);
                prop_assert!(
                    was_told || profile.is_none_or(|profile| reloaded.view["profile"] == profile)
                );
            }
            Step::FillDisk { device } => self.disks[device].full.set(true),
            Step::RefuseAll { device } => self.disks[device].refused.set(true),
            Step::Glitches { device, ref glitches } => {
                self.disks[device].glitches.borrow_mut().extend(glitches)
            }
            Step::Heal { device } => self.disks[device].heal(),
            Step::Corrupt { device, document, bit, truncates } => {
                self.corrupt(device, document, bit, truncates)?
            }
            Step::CorruptBackup { device, bit } if self.corrupted.is_empty() => {
                damage::check_backup(&self.disks[device], bit)?
            }
            Step::CorruptBackup { .. } => {}
            Step::Exchange { first, is_simultaneous } => self.exchange(first, is_simultaneous)?,
        }
        Ok(())
    }

    fn send(&mut self, tab: usize, command: Value) -> TestCaseResult {
        let view = self.people[tab].tab.view.clone();
        let screen = &view["screen"];
        let reduced = match command["type"].as_str().unwrap() {
            "delete_profile" | "delete_game" | "delete_study" => &command["id"],
            "undo" => &screen["id"],
            "play" if is_offered_back(screen) => &screen["id"],
            "delete_variation" | "set_stone" | "set_turn" | "undo_edit" | "redo_edit"
            | "set_rule" => &screen["origin"]["study"],
            _ => &Value::Null,
        };
        self.reduced.extend(reduced.as_str().map(|id| original(id).to_owned()));
        self.people[tab].sent = Some((command.clone(), view));
        self.watch(tab, |tab| tab.send(command))
    }

    /// Lets a tab act, and checks what that did.
    fn watch(&mut self, index: usize, act: impl FnOnce(&mut Tab)) -> TestCaseResult {
        let person = &mut self.people[index];
        let before = person.tab.disk.documents.borrow().clone();
        let had_unsaved = person.tab.view["unsaved"] == true
            || person.tab.disk.shared.as_ref().is_some_and(|unsaved| unsaved.problem().is_some());
        (person.tab.notice, person.tab.told) = Default::default();
        act(&mut person.tab);
        let command = person.sent.as_ref().map_or(Value::Null, |(command, _)| command.clone());
        let replaces_a_move = (person.sent.iter())
            .any(|(command, view)| command["type"] == "play" && is_offered_back(&view["screen"]));
        let answered = person.sent.take_if(|_| person.tab.held.is_none());
        if person.tab.held.is_none() {
            person.check_gate(&command)?;
        }
        self.backups.extend(
            person.tab.file.take()["text"]
                .as_str()
                .filter(|text| text.starts_with('{'))
                .map(str::to_owned),
        );

        self.check_nothing_is_lost(index, &before, &command, had_unsaved || replaces_a_move)?;
        self.check_ratings(index, &before, &command)?;
        if self.people[index].tab.held.is_some() {
            return Ok(());
        }
        self.people[index].check_profile(&command)?;
        if let Some((command, view)) = answered {
            self.note_answer(index, &command, &view);
        }
        self.check_what_was_shown_is_saved(index)
    }

    fn is_corrupted(&self, key: &str) -> bool {
        self.corrupted.contains(original(key)) || mentions(key, &self.corrupted)
    }

    /// Promise 1: nothing stored disappears or shrinks, except by a command that says it deletes.
    fn check_nothing_is_lost(
        &self,
        tab: usize,
        before: &Documents,
        command: &Value,
        may_hide_an_undo: bool,
    ) -> TestCaseResult {
        let after = self.disks[tab / TABS].documents.borrow();
        let name = command["type"].as_str().unwrap_or_default();
        let deleted = BTreeSet::from_iter(
            command["id"]
                .as_str()
                .filter(|_| name.starts_with("delete_"))
                .map(|id| original(id).to_owned()),
        );
        let is_work = |key: &&String| {
            !["device", "damaged", "summary", "deleted", "review"]
                .contains(&key.split('/').next().unwrap())
        };
        let is_new_device = before.keys().filter(is_work).count() == 1;
        for (key, old) in before.iter().filter(|(key, old)| after.get(*key) != Some(old)) {
            // An undo and the move after it may be saved as one.
            let is_excused = mentions(key, &deleted)
                || self.is_corrupted(key)
                || (may_hide_an_undo && key.starts_with("game/") && mentions(key, &self.reduced))
                || (is_new_device && name.contains("import"));
            prop_assert!(
                is_excused || promises::is_kept(key, &data(&old.body), &self.disks[tab / TABS]),
                "{command} lost {old:?}"
            );
        }
        Ok(())
    }

    /// Promise 5: a rated result stands, and comes from a fair game at the strength credited.
    fn check_ratings(&mut self, tab: usize, before: &Documents, command: &Value) -> TestCaseResult {
        let (device, name) = (tab / TABS, command["type"].as_str().unwrap_or_default());
        if name.contains("import") {
            // Another device may have played the same game without help.
            self.helped[device].clear();
        }
        if name.contains("import") || name == "delete_profile" || !self.corrupted.is_empty() {
            return Ok(());
        }
        let after = self.disks[device].documents.borrow();
        let (old, new) = (promises::results(before), promises::results(&after));
        for (id, entry) in &old {
            let stands = |(other, kept): &(String, Value)| {
                other == id && (kept == entry || kept["at"].as_u64() < entry["at"].as_u64())
            };
            prop_assert!(new.iter().any(stands), "{command} changed the result {entry}");
            let was_deleted = name == "delete_game" || self.reduced.contains(id);
            prop_assert!(
                was_deleted || promises::is_backed(id, entry, &after),
                "{command} changed the game of {entry}"
            );
        }
        for (id, entry) in new.iter().filter(|entry| !old.contains(entry)) {
            prop_assert!(
                self.reduced.contains(id) || promises::is_backed(id, entry, &after),
                "{command} rated {entry}"
            );
            let mut unsaved = self.people.iter().flat_map(|person| &person.unsaved);
            let is_late = unsaved.any(|shown| shown.key().contains(id));
            prop_assert!(
                is_late || !self.helped[device].contains(id),
                "{command} rated a game with help"
            );
        }
        Ok(())
    }

    fn note_answer(&mut self, index: usize, command: &Value, sent_from: &Value) {
        let person = &mut self.people[index];
        let (view, before) = (&person.tab.view, &sent_from["screen"]);
        if person.tab.refused {
            return;
        }
        let (screen, text) = (&view["screen"], |value: &Value| value.as_str().unwrap().to_owned());
        let (profile, name) = (text(&view["profile"]), command["type"].as_str().unwrap());
        let shown = match (name, screen["type"].as_str().unwrap()) {
            ("play" | "resign" | "choose", "game") => {
                // A move that comes after the flag has fallen is neither shown nor saved.
                let is_placed = name == "play" && screen["board"]["ending"]["type"] != "flagged";
                let point = if is_placed { command["point"].clone() } else { Value::Null };
                Some(Shown::Game { profile, id: text(&screen["id"]), length: 1, point })
            }
            ("play" | "advise", "drill") if screen["state"].get("comment").is_some() => {
                Some(Shown::Drilled { profile, id: text(&screen["origin"]["study"]) })
            }
            ("throw" | "resign", "rps") => {
                let length = 2 * (screen["round"].as_u64().unwrap() as usize - 1);
                Some(Shown::Game { profile, id: text(&screen["id"]), length, point: Value::Null })
            }
            ("play" | "pass" | "follow" | "open_record" | "set_stone", "analysis") => {
                screen["origin"]["study"].as_str().map(|id| Shown::Study {
                    profile,
                    id: id.to_owned(),
                    game: screen["game_index"].clone(),
                    link: screen["link"].clone(),
                })
            }
            _ => None,
        };
        person.unsaved.extend(shown);

        let is_playing = before["type"] == "game" && before["board"]["ending"].is_null();
        let is_help = name == "advise"
            || (name == "undo" && !is_offered_back(before))
            || (name == "coach" && command["on"] == true)
            || (matches!(name, "analyze" | "review" | "thinking") && command["id"].is_null());
        if is_playing && is_help && view["unsaved"] == false {
            self.helped[index / TABS].insert(text(&before["id"]));
        }
    }

    /// Promise 3: whatever was shown is in the store, unless the view says that it is not yet.
    fn check_what_was_shown_is_saved(&mut self, index: usize) -> TestCaseResult {
        let Person { tab, unsaved, .. } = &mut self.people[index];
        let screen = tab.screen();
        if screen["state"]["type"] == "solved" {
            let text = |value: &Value| value.as_str().unwrap().to_owned();
            unsaved.push(Shown::Solved {
                profile: text(&tab.view["profile"]),
                id: text(&screen["puzzle"]["id"]),
            });
        }
        if tab.view["unsaved"] == true {
            prop_assert!(
                tab.view["storage"].is_object() && tab.sleep.is_some(),
                "no warning, or no retry"
            );
            return Ok(());
        }
        for shown in std::mem::take(unsaved) {
            let is_excused =
                mentions(&shown.key(), &self.reduced) || self.is_corrupted(&shown.key());
            prop_assert!(
                is_excused || shown.is_stored(&self.disks[index / TABS]),
                "{shown:?} was not saved"
            );
        }
        Ok(())
    }

    fn corrupt(
        &mut self,
        device: usize,
        document: usize,
        bit: usize,
        truncates: bool,
    ) -> TestCaseResult {
        let (disk, keys) = (&self.disks[device], self.disks[device].keys(""));
        let Some(key) = keys.get(document % keys.len().max(1)) else { return Ok(()) };
        let sound = disk.copy();
        disk.edit(key, |body| {
            let mut bytes = damage::flip(body, bit);
            bytes.truncate(if truncates { 1 + bit % bytes.len() } else { usize::MAX });
            String::from_utf8_lossy(&bytes).into_owned()
        });
        if self.corrupted.is_empty() {
            damage::check_store(&sound, disk, key)?;
        }
        self.corrupted.insert(original(key).to_owned());
        // A study and its parts share an id, and fall together.
        self.corrupted.extend(original(key).split('/').nth(2).map(str::to_owned));
        Ok(())
    }

    /// Promise 4: whatever is exported imports, once is enough, and both devices end up the same.
    fn exchange(&mut self, first: usize, is_simultaneous: bool) -> TestCaseResult {
        self.disks.iter().for_each(|disk| disk.heal());
        self.people.iter_mut().for_each(|person| person.tab.answer = Value::Null);
        for tab in 0..self.people.len() {
            self.watch(tab, Tab::release)?;
            self.send(tab, command("refresh"))?;
            prop_assert!(self.people[tab].tab.view["storage"].is_null(), "still failing");
        }
        let tabs = [first * TABS, (1 - first) * TABS];
        // Damage that one device mends on import reaches the other only in a second round.
        for _ in 0..if self.corrupted.is_empty() { 1 } else { 2 } {
            let mut files = [self.export(tabs[0])?, self.export(tabs[1])?];
            self.import(tabs[1], &files[0])?;
            if !is_simultaneous {
                files[1] = self.export(tabs[1])?;
            }
            self.import(tabs[0], &files[1])?;
        }
        let (merged, other) = (self.export(tabs[0])?, self.export(tabs[1])?);
        let sound = |file: &str| {
            Vec::from_iter(
                contents(file)
                    .into_iter()
                    .filter(|line| !self.is_corrupted(line.split('"').nth(1).unwrap())),
            )
        };
        prop_assert_eq!(sound(&merged), sound(&other));
        if self.corrupted.is_empty() {
            self.disks.iter().try_for_each(check_summary)?;
        }

        let stored = self.disks[first].documents.borrow().clone();
        self.import(tabs[0], &merged)?;
        let after = self.disks[first].documents.borrow().clone();
        let mut changed = BTreeSet::from_iter(stored.keys().chain(after.keys()));
        changed.retain(|&key| stored.get(key) != after.get(key));
        prop_assert!(changed.is_empty(), "a second import changed {changed:?}");
        let mut new_device = Tab::on(Disk::new(1 << 31));
        prop_assert_eq!(&new_device.import(&merged)["code"], "imported");
        new_device.send(answer(&new_device.view));
        prop_assert!(
            !self.corrupted.is_empty() || contents(&new_device.export()) == contents(&merged),
            "a new device differs"
        );
        Ok(())
    }

    fn pass_gate(&mut self, tab: usize) -> TestCaseResult {
        self.send(tab, command("refresh"))?;
        let view = &self.people[tab].tab.view;
        if view["child"]["locked"] == true { self.send(tab, answer(view)) } else { Ok(()) }
    }

    fn export(&mut self, tab: usize) -> Result<String, TestCaseError> {
        self.pass_gate(tab)?;
        let count = self.backups.len();
        self.send(tab, command("export_all"))?;
        prop_assert_eq!(self.backups.len(), count + 1);
        Ok(self.backups[count].clone())
    }

    fn import(&mut self, tab: usize, file: &str) -> TestCaseResult {
        self.pass_gate(tab)?;
        self.send(tab, crate::host::import(file))?;
        prop_assert!(!self.people[tab].tab.refused, "{}", self.people[tab].tab.notice);
        Ok(())
    }
}

/// Each profile's summary says what its games and results add up to.
fn check_summary(disk: &Rc<Disk>) -> TestCaseResult {
    let rebuilt = disk.copy();
    rebuilt.documents.borrow_mut().retain(|key, _| !key.starts_with("summary/"));
    for key in disk.keys("profile/") {
        let [kept, rebuilt] = [disk, &rebuilt].map(|disk| {
            let mut tab = Tab::on(disk.copy());
            tab.send(with_id("restore_profile", &key["profile/".len()..].into()));
            tab.pass_gate();
            [tab.history(), tab.simply("openings").clone()]
        });
        prop_assert!(kept == rebuilt, "the summary of {key} is wrong");
    }
    Ok(())
}

/// Lets searches and pauses end. Those that would take long are stopped at once.
fn finish_turn(tab: &mut Tab) {
    for _ in 0..4 {
        let is_slow_hint = tab.screen()["hinting"] == true;
        let stop =
            tab.job.as_ref().is_some_and(|(_, job)| job.kind() != JobKind::Quick || is_slow_hint);
        match tab.search_or_stop(stop) {
            Some(finished) => tab.feed(finished),
            None if tab.screen()["thinking"] == true => tab.wait(),
            None => break,
        }
    }
}

/// A move on this screen takes the place of the last one, which the computer has offered back.
fn is_offered_back(screen: &Value) -> bool {
    screen["look_again"]["is_offered"] == true
}
