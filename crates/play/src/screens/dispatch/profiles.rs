//! The commands about profiles and backups.

use super::Dispatcher;
use crate::exchange::backup::{self, Backup};
use crate::exchange::{import, records};
use crate::game::summary;
use crate::message::{Activity, ImportChoices, Message, Notice, ProfilesCommand};
use crate::screens::{OpenScreen, PuzzlesScreen, history, home, studies};
use crate::storage::key;
use crate::storage::schema::SavedGame;

impl Dispatcher {
    pub(super) async fn profiles_command(
        &mut self,
        command: ProfilesCommand,
    ) -> Result<(), Notice> {
        let session = &mut self.session;
        let before = session.storage.profile.clone();
        match command {
            ProfilesCommand::AddProfile { name } => {
                let id = session.add_profile(&name).await?;
                session.switch_profile(&id).await?;
            }
            ProfilesCommand::SwitchProfile { id } => session.switch_profile(&id).await?,
            ProfilesCommand::RenameProfile { id, name } => {
                session.rename_profile(&id, &name).await?
            }
            ProfilesCommand::DeleteProfile { id } => {
                session.delete_profile(&id).await?;
                return self.reload_after(&before).await;
            }
            ProfilesCommand::MergeProfiles { from, into } => {
                session.merge_profiles(&from, &into).await?;
                self.reload_after(&before).await?;
                return self.refresh_screen().await;
            }
            ProfilesCommand::SetChild { opponent } => {
                session.set_child(opponent.map(Into::into)).await?;
                self.go_home().await;
            }
            ProfilesCommand::Activity => self.send_activity().await,
            ProfilesCommand::ExportAll => {
                session.storage.documents.forget_reports();
                let (file, news) = backup::export(&mut session.storage).await;
                self.answer = Some(Message::File { file });
                self.news.extend(news);
            }
            ProfilesCommand::ImportPart { offset, base64, last, preview } => {
                self.upload.add(offset, &records::decode(&base64)?)?;
                if last {
                    let backup = self.upload.finish()?;
                    if preview != Some(true) {
                        return self.import(&backup, &ImportChoices::default()).await;
                    }
                    let plan = import::plan(&backup, &mut session.storage).await?;
                    (self.answer, self.upload.waiting) =
                        (Some(Message::ImportPlan { plan }), Some(backup));
                }
            }
            ProfilesCommand::FinishImport { choices } => {
                let backup = self.upload.waiting.take().ok_or(Notice::NotNow)?;
                let outcome = self.import(&backup, &choices).await;
                self.upload.waiting = outcome.is_err().then_some(backup);
                return outcome;
            }
        }
        self.leave_if_changed(&before).await;
        Ok(())
    }

    pub(super) async fn reload_profiles(&mut self) -> Result<(), Notice> {
        if self.session.is_guests() {
            return self.seat_guest().await;
        }
        self.reload_after(&self.session.storage.profile.clone()).await
    }

    pub(super) async fn restore_profile(&mut self, id: &str) -> Result<(), Notice> {
        let before = self.session.storage.profile.clone();
        self.news.extend(self.session.restore_profile(id)?);
        self.leave_if_changed(&before).await;
        Ok(())
    }

    async fn send_activity(&mut self) {
        let mut profiles = Vec::new();
        for id in self.session.profiles().into_iter().map(|profile| profile.id) {
            let documents = &mut self.session.storage.documents;
            let games = summary::totals_of(&id, documents).await.games;
            let last = documents.list::<SavedGame>(&key::all::<SavedGame>(&id), 0, 1).await.pop();
            let last_played = last.and_then(|(_, game)| Some(game?.changed));
            profiles.push(Activity { id, games, last_played });
        }
        self.answer = Some(Message::Activity { profiles });
    }

    async fn import(&mut self, backup: &Backup, choices: &ImportChoices) -> Result<(), Notice> {
        let before = self.session.storage.profile.clone();
        let imported = import::import(backup, choices, &mut self.session.storage).await?;
        self.news.extend(imported.news(choices));
        imported.replaced.iter().for_each(|id| self.session.forget_profile(id));
        // The import stands, so whatever it did to this tab's profile or screen is news.
        let followed = match self.reload_after(&before).await {
            Ok(()) => self.refresh_screen().await,
            gone => gone,
        };
        self.news.extend(followed.err());
        Ok(())
    }

    /// `before` is the profile that the screen belongs to.
    async fn reload_after(&mut self, before: &str) -> Result<(), Notice> {
        let outcome = self.session.reload().await;
        self.leave_if_changed(before).await;
        outcome
    }

    /// Nothing of one profile stays on screen for the next: a list becomes the new profile's own,
    /// and anything else gives way to the first screen.
    async fn leave_if_changed(&mut self, before: &str) {
        let (is_child, storage) = (self.session.child().is_some(), &mut self.session.storage);
        if storage.profile == before {
            return;
        }
        self.screen = match self.screen {
            OpenScreen::History(_) => history::open(0, storage).await,
            OpenScreen::Puzzles(_) => OpenScreen::Puzzles(PuzzlesScreen::open(storage).await),
            OpenScreen::Studies(_) => studies::open(storage).await,
            _ => home::open(is_child, storage).await,
        };
    }
}
