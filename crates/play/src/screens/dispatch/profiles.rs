//! The commands about profiles, settings and backups.

use super::Dispatcher;
use crate::exchange::{backup, records};
use crate::message::{Command, Notice};
use crate::screens::{OpenScreen, PuzzlesScreen, history, home, studies};

/// Whether it makes sense whichever profile is in use.
pub(super) fn is_about_profiles(command: &Command) -> bool {
    matches!(
        command,
        Command::AddProfile { .. }
            | Command::SwitchProfile { .. }
            | Command::RestoreProfile { .. }
            | Command::ImportAll { .. }
            | Command::ImportPart { .. }
    )
}

impl Dispatcher {
    pub(super) async fn reload_profiles(&mut self) -> Result<(), Notice> {
        let before = self.storage.profile().to_owned();
        self.reload_after(&before).await
    }

    pub(super) async fn set_discreet(&mut self, on: bool) -> Result<(), Notice> {
        self.storage.set_discreet(on).await?;
        self.refresh_screen().await
    }

    pub(super) async fn add_profile(&mut self, name: &str) -> Result<(), Notice> {
        let id = self.storage.add_profile(name).await?;
        self.switch_profile(&id).await
    }

    pub(super) async fn switch_profile(&mut self, id: &str) -> Result<(), Notice> {
        let before = self.storage.profile().to_owned();
        self.storage.switch_profile(id).await?;
        self.leave_if_changed(&before).await;
        Ok(())
    }

    pub(super) async fn restore_profile(&mut self, id: &str) -> Result<(), Notice> {
        let before = self.storage.profile().to_owned();
        self.storage.restore_profile(id)?;
        self.leave_if_changed(&before).await;
        Ok(())
    }

    pub(super) async fn rename_profile(&mut self, id: &str, name: &str) -> Result<(), Notice> {
        self.storage.rename_profile(id, name).await?;
        self.reload_profiles().await
    }

    pub(super) async fn delete_profile(&mut self, id: &str) -> Result<(), Notice> {
        let before = self.storage.profile().to_owned();
        self.storage.delete_profile(id).await?;
        self.reload_after(&before).await
    }

    pub(super) async fn export_all(&mut self) {
        self.storage.documents.forget_reports();
        let (file, news) = backup::export(&mut self.storage).await;
        self.file = Some(file);
        news.into_iter().for_each(|news| self.tell(news));
    }

    pub(super) async fn import_part(
        &mut self,
        offset: u64,
        base64: &str,
        last: bool,
    ) -> Result<(), Notice> {
        self.upload.add(offset, &records::decode(base64)?)?;
        if !last {
            return Ok(());
        }
        let before = self.storage.profile().to_owned();
        for news in backup::import(&self.upload.finish(), &mut self.storage).await? {
            self.tell(news);
        }
        self.reload_after(&before).await?;
        self.refresh_screen().await
    }

    /// `before` is the profile that the screen belongs to.
    async fn reload_after(&mut self, before: &str) -> Result<(), Notice> {
        let outcome = self.storage.reload().await;
        self.leave_if_changed(before).await;
        outcome
    }

    /// Nothing of one profile stays on screen for the next: a list becomes the new profile's own,
    /// and anything else gives way to the first screen.
    async fn leave_if_changed(&mut self, before: &str) {
        let storage = &mut self.storage;
        if storage.profile() == before {
            return;
        }
        self.screen = match self.screen {
            OpenScreen::History(_) => history::open(0, storage).await,
            OpenScreen::Puzzles(_) => OpenScreen::Puzzles(PuzzlesScreen::open(storage).await),
            OpenScreen::Studies(_) => studies::open(storage).await,
            _ => home::open(storage).await,
        };
    }
}
