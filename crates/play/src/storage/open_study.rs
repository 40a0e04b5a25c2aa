//! The study on the analysis board. Each edit is saved before anyone sees it.

use sparring_records::{NodeId, Record, Tag};
use sparring_rules::Game;

use super::batch::{Batch, Scope};
use super::edits::{Cursor, EditedRecords};
use super::schema::{self, Edit, NodeEdit, NodePath, Recent, SavedPosition, Source, Study};
use super::studies::LONGEST_NAME;
use super::{Storage, names};
use crate::message::Notice;

/// The records on the analysis board. They become a stored study when they are first edited.
pub(crate) struct OpenStudy {
    pub tree: EditedRecords,
    /// The id, and the document as this tab last read or wrote it.
    saved: Option<(String, Study)>,
    /// The tree has an edit that the store refused.
    is_ahead: bool,
}

impl OpenStudy {
    /// Records that are only being looked at.
    pub fn unsaved(records: Vec<Record>) -> Self {
        Self { tree: EditedRecords::new(records), saved: None, is_ahead: false }
    }

    /// Keeps the records of a file, unless an unedited study already has them. Without a `name`,
    /// they go by their title or their players.
    pub async fn keep(
        records: Vec<Record>,
        name: Option<&str>,
        storage: &mut Storage,
    ) -> Result<Self, Notice> {
        let source = Source::of(&records);
        let mut fresh = Study::new(&records, &source, storage.environment.now());
        fresh.name.value = names::tidy(name.unwrap_or_default(), LONGEST_NAME);
        let is_same = |study: &Study| study.digest == fresh.digest && study.edits.is_empty();
        if let Some((id, _)) = storage.studies().await.iter().find(|(_, study)| is_same(study))
            && let Ok(known) = Self::load(id, storage).await
        {
            return Ok(known);
        }
        let mut study = Self::unsaved(records);
        study.create(source, fresh, storage).await?;
        Ok(study)
    }

    pub async fn load(id: &str, storage: &mut Storage) -> Result<Self, Notice> {
        let key = storage.study_key(id);
        let stored: Study = match storage.documents.open(&key).await {
            // Reading it once more as lists do has the damage reported.
            Err(Notice::Damaged { .. }) => storage.documents.get(&key).await.unwrap_or_default(),
            other => other?,
        };
        let source: Source = storage.documents.open(&storage.source_key(id)).await?;
        let mut study = Self::unsaved(source.records()?);
        study.replay(&stored.edits);
        study.saved = Some((id.to_owned(), stored));
        Ok(study)
    }

    pub fn id(&self) -> Option<&str> {
        self.saved.as_ref().map(|(id, _)| id.as_str())
    }

    pub fn name(&self) -> &str {
        self.saved.as_ref().map_or("", |(_, study)| &study.name.value)
    }

    /// Where it was left, if it has been edited or another of its games was chosen.
    pub fn cursor(&self) -> Option<Cursor> {
        let (_, study) = self.saved.as_ref()?;
        let is_set = !study.edits.is_empty() || study.cursor != NodePath::default();
        self.tree.find(&study.cursor).filter(|_| is_set)
    }

    /// Makes this the study that the analysis board comes back to.
    pub async fn mark_as_recent(&self, storage: &mut Storage) -> Result<(), Notice> {
        let Some(id) = self.id() else { return Ok(()) };
        storage.edit(|recent: &mut Recent, now| recent.study.set(id.to_owned(), now)).await
    }

    /// Takes in the edits that other tabs have saved. Returns false if the stored study no longer
    /// goes on from this one, and must be loaded again.
    pub async fn catch_up(&mut self, storage: &mut Storage) -> bool {
        let Some((id, known)) = self.saved.clone() else { return true };
        match storage.documents.open::<Study>(&storage.study_key(&id)).await {
            Ok(stored) if !self.is_ahead => {
                let Some(news) = stored.edits.strip_prefix(&known.edits[..]) else { return false };
                self.replay(news);
                self.saved = Some((id, stored));
            }
            // It was deleted, so what is on screen is only being looked at.
            Err(Notice::NotFound) => {
                (self.saved, self.is_ahead) = (None, false);
                self.tree.forget_history();
            }
            _ => return !self.is_ahead,
        }
        true
    }

    /// Makes and saves an edit, and returns the node that shows it, unless it changed nothing.
    pub async fn edit(
        &mut self,
        edit: Edit,
        storage: &mut Storage,
    ) -> Result<Option<Cursor>, Notice> {
        let now = storage.environment.now();
        let first = self.saved.is_none().then(|| {
            let source = Source::of(self.tree.records());
            (Study::new(self.tree.records(), &source, now), source)
        });
        let Some(shown) = self.tree.apply(&edit)? else { return Ok(None) };
        let is_move = matches!(edit, Edit::At(_, NodeEdit::Play(_)));
        let opening =
            is_move.then(|| schema::opening(&self.tree.records()[shown.game].game_at(shown.node)));
        let (cursor, variant) = (self.tree.path_to(shown), self.tree.records()[0].variant());
        let advance = |study: &mut Study| {
            study.edits.push(edit.clone());
            (study.cursor, study.rule, study.size) =
                (cursor.clone(), variant.rule(), variant.size());
            opening.iter().for_each(|moves| study.opening.clone_from(moves));
        };
        self.is_ahead = true;
        match first {
            Some((mut study, source)) => {
                advance(&mut study);
                self.create(source, study, storage).await?;
            }
            None => self.update(advance, storage).await?,
        }
        self.is_ahead = false;
        self.mark_as_recent(storage).await.map(|()| Some(shown))
    }

    /// Makes `position` the root of a tree. A study that has more than stones stays as it is, and
    /// this becomes a new one.
    pub async fn set_up(&mut self, position: &Game, storage: &mut Storage) -> Result<(), Notice> {
        let is_bare = |record: &Record| *record == Record::from(&record.game_at(NodeId::ROOT));
        let edit = Edit::SetUp(SavedPosition::of(position));
        // Deleted moves that an undo could bring back count too.
        let has_history = self.tree.can_undo() || self.tree.can_redo();
        if !has_history && matches!(self.tree.records(), [only] if is_bare(only)) {
            return self.edit(edit, storage).await.map(drop);
        }
        let mut fresh = Self::unsaved(vec![Record::new(position.variant())]);
        fresh.edit(edit, storage).await?;
        *self = fresh;
        Ok(())
    }

    /// Notes where to come back to, if this is a stored study.
    pub async fn leave_at(&mut self, at: Cursor, storage: &mut Storage) -> Result<(), Notice> {
        let cursor = self.tree.path_to(at);
        self.update(|study| study.cursor.clone_from(&cursor), storage).await
    }

    /// It is refused if another tab has edited or deleted the study.
    async fn update(
        &mut self,
        edit: impl Fn(&mut Study),
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let Some((id, known)) = &mut self.saved else { return Ok(()) };
        let key = storage.study_key(id);
        let change = |batch: &mut Batch| {
            let is_deleted = !batch.is_partial && !batch.contains(&key);
            let mut study: Study = batch.get(&key)?.unwrap_or_else(|| known.clone());
            if is_deleted || study.edits != known.edits {
                return Err(Notice::ChangedElsewhere);
            }
            study.changed = batch.now.max(study.changed.saturating_add(1));
            edit(&mut study);
            batch.put(&key, &study);
            Ok(study)
        };
        *known = storage.change(&[Scope::Key(key.clone())], change).await?;
        Ok(())
    }

    async fn create(
        &mut self,
        source: Source,
        mut study: Study,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let id = storage.environment.new_id();
        if study.name.value.is_empty() {
            study.name.value = names::tidy(&title(self.tree.records()), LONGEST_NAME);
        }
        let (key, source_key) = (storage.study_key(&id), storage.source_key(&id));
        let put = |batch: &mut Batch| {
            batch.put(&source_key, &source);
            batch.put(&key, &study);
            Ok(())
        };
        storage.change(&[], put).await?;
        self.saved = Some((id, study));
        Ok(())
    }

    fn replay(&mut self, edits: &[Edit]) {
        for edit in edits {
            // Only damage can make a stored edit fail, and the rest are still worth having.
            let _ = self.tree.apply(edit);
        }
    }
}

/// What a single record calls itself.
fn title(records: &[Record]) -> String {
    let [record] = records else { return String::new() };
    let players =
        Vec::from_iter([Tag::Black, Tag::White].into_iter().filter_map(|tag| record.tag(tag)));
    record.tag(Tag::Title).map_or_else(|| players.join(" – "), str::to_owned)
}
