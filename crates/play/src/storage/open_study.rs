//! A profile's studies, and the one that is open.

use std::iter::successors;

use sparring_records::{Cause, MAX_DEPTH, NodeId, Record, Tag};
use sparring_rules::{Game, Point};

use super::batch::{Batch, Scope};
use super::schema::{self, Edit, NodePath, Recent, SavedPosition, Source, Study};
use super::{Storage, key, names};
use crate::message::Notice;

const LONGEST_NAME: usize = 80;

impl Storage {
    /// With their ids, the last changed first. A damaged one still has the records it began with.
    pub async fn studies(&mut self) -> Vec<(String, Study)> {
        let prefix = key::all::<Study>(self.profile());
        let page = self.documents.list::<Study>(&prefix, 0, u32::MAX).await;
        let mut studies = Vec::from_iter(
            page.items.into_iter().map(|(id, study)| (id, study.unwrap_or_default())),
        );
        studies.sort_by_key(|(_, study)| std::cmp::Reverse(study.changed));
        studies
    }

    pub async fn rename_study(&mut self, id: &str, typed: &str) -> Result<(), Notice> {
        let (name, key) = (names::check(typed, LONGEST_NAME)?, self.study_key(id));
        let rename = |batch: &mut Batch| {
            let now = batch.now;
            if !batch.contains(&key) {
                return Err(Notice::NotFound);
            }
            batch.edit(&key, |study: &mut Study| study.name.set(name.clone(), now))
        };
        self.change(&[Scope::Key(key.clone())], rename).await
    }

    pub async fn delete_study(&mut self, id: &str) -> Result<(), Notice> {
        let (key, source) = (self.study_key(id), self.source_key(id));
        let scopes = [Scope::Prefix(key::original(&key).to_owned()), Scope::Key(source.clone())];
        let mut exists = false;
        let choose = |batch: &mut Batch| {
            exists = batch.contains(&key);
            let is_only_copy = batch.copies(&key) == [key.clone()];
            Vec::from_iter([key.clone()].into_iter().chain(is_only_copy.then(|| source.clone())))
        };
        self.documents.delete(&scopes, choose).await?;
        exists.then_some(()).ok_or(Notice::NotFound)
    }

    fn study_key(&self, id: &str) -> String {
        key::with_id::<Study>(self.profile(), id)
    }

    fn source_key(&self, id: &str) -> String {
        key::with_id::<Source>(self.profile(), key::original(id))
    }
}

/// A node of an [`OpenStudy`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cursor {
    pub game: usize,
    pub node: NodeId,
}

/// The records on the analysis board. They become a stored study when they are first edited.
pub(crate) struct OpenStudy {
    /// Never empty.
    records: Vec<Record>,
    /// The id, and the document as this tab last read or wrote it.
    saved: Option<(String, Study)>,
}

impl OpenStudy {
    /// Records that are only being looked at.
    pub fn unsaved(records: Vec<Record>) -> Self {
        Self { records, saved: None }
    }

    /// Keeps the records of a file, unless an unedited study already has them.
    pub async fn keep(records: Vec<Record>, storage: &mut Storage) -> Result<Self, Notice> {
        let source = Source::of(&records);
        let fresh = Study::new(&records, &source, storage.environment.now());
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
        let stored = match storage.documents.open::<Study>(&storage.study_key(id)).await {
            Err(Notice::Damaged { .. }) => {
                storage.documents.get(&storage.study_key(id)).await.unwrap_or_default()
            }
            other => other?,
        };
        let source: Source = storage.documents.open(&storage.source_key(id)).await?;
        let mut study = Self::unsaved(source.records()?);
        stored.edits.iter().for_each(|edit| study.apply(edit));
        study.saved = Some((id.to_owned(), stored));
        Ok(study)
    }

    pub fn records(&self) -> &[Record] {
        &self.records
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
        self.find(&study.cursor).filter(|_| is_set)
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
            Ok(stored) => {
                let Some(news) = stored.edits.strip_prefix(&known.edits[..]) else { return false };
                news.iter().for_each(|edit| self.apply(edit));
                self.saved = Some((id, stored));
            }
            // It was deleted, so what is on screen is only being looked at.
            Err(Notice::NotFound) => self.saved = None,
            Err(_) => {}
        }
        true
    }

    /// Adds a legal move after `at`, unless it is there already, and returns its node.
    pub async fn play(
        &mut self,
        at: Cursor,
        point: Point,
        storage: &mut Storage,
    ) -> Result<Cursor, Notice> {
        let child = |study: &Self| {
            let record = &study.records[at.game];
            let is_move = |&child: &NodeId| {
                record.move_at(child).is_some_and(|played| played.point == Some(point))
            };
            record.children(at.node).find(is_move).map(|node| Cursor { node, ..at })
        };
        if let Some(known) = child(self) {
            return Ok(known);
        }
        let path = self.path_to(at)?;
        if path.branches.len() + 1 >= MAX_DEPTH {
            return Err(Notice::bad_record(Cause::TooDeep));
        }
        let mut cursor = path.clone();
        cursor.branches.push(self.records[at.game].children(at.node).count());
        self.save(Some(Edit::Play(path, point)), cursor, storage).await?;
        child(self).ok_or(Notice::NotNow)
    }

    /// Deletes `at` and all that follows it, and returns its parent.
    pub async fn delete(&mut self, at: Cursor, storage: &mut Storage) -> Result<Cursor, Notice> {
        let parent = self.records[at.game].parent(at.node).ok_or(Notice::NotNow)?;
        let parent = Cursor { node: parent, ..at };
        self.save(Some(Edit::Delete(self.path_to(at)?)), self.path_to(parent)?, storage).await?;
        Ok(parent)
    }

    /// Makes `position` the root of a tree. A study that has more than stones stays as it is, and
    /// this becomes a new one.
    pub async fn set_up(&mut self, position: &Game, storage: &mut Storage) -> Result<(), Notice> {
        let is_bare = |record: &Record| *record == Record::from(&record.game_at(NodeId::ROOT));
        let edit = Some(Edit::SetUp(SavedPosition::of(position)));
        if matches!(&self.records[..], [only] if is_bare(only)) {
            return self.save(edit, NodePath::default(), storage).await;
        }
        let mut fresh = Self::unsaved(vec![Record::new(position.variant())]);
        fresh.save(edit, NodePath::default(), storage).await?;
        *self = fresh;
        Ok(())
    }

    /// Notes where to come back to, if this is a stored study.
    pub async fn leave_at(&mut self, at: Cursor, storage: &mut Storage) -> Result<(), Notice> {
        match self.saved {
            Some(_) => self.save(None, self.path_to(at)?, storage).await,
            None => Ok(()),
        }
    }

    /// Saves an edit, and only then makes it.
    async fn save(
        &mut self,
        edit: Option<Edit>,
        cursor: NodePath,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let now = storage.environment.now();
        let played = edit.as_ref().and_then(|edit| match edit {
            Edit::Play(path, point) => {
                let at = self.find(path)?;
                let mut game = self.records[at.game].game_at(at.node);
                game.play(*point).ok().map(|()| schema::opening(&game))
            }
            Edit::Delete(_) | Edit::SetUp(_) => None,
        });
        let advance = |mut study: Study| {
            study.edits.extend(edit.clone());
            study.opening = played.clone().unwrap_or(study.opening);
            Study {
                changed: now.max(study.changed.saturating_add(1)),
                cursor: cursor.clone(),
                ..study
            }
        };
        if let Some((id, known)) = &mut self.saved {
            let key = storage.study_key(id);
            let change = |batch: &mut Batch| {
                let is_deleted = !batch.is_partial && !batch.contains(&key);
                let stored: Study = batch.get(&key)?.unwrap_or_else(|| known.clone());
                if is_deleted || stored.edits != known.edits {
                    return Err(Notice::ChangedElsewhere);
                }
                let next = advance(stored);
                batch.put(&key, &next);
                Ok(next)
            };
            *known = storage.change(&[Scope::Key(key.clone())], change).await?;
        } else {
            let source = Source::of(&self.records);
            let study = advance(Study::new(&self.records, &source, now));
            self.create(source, study, storage).await?;
        }
        edit.iter().for_each(|edit| self.apply(edit));
        self.mark_as_recent(storage).await
    }

    async fn create(
        &mut self,
        source: Source,
        mut study: Study,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        let id = storage.environment.new_id();
        study.name.value = names::tidy(&title(&self.records), LONGEST_NAME);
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

    /// An edit that no longer fits, which only damage can cause, is left out.
    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Play(path, point) => {
                if let Some(at) = self.find(path) {
                    let _ = self.records[at.game].play(at.node, Some(*point));
                }
            }
            Edit::Delete(path) => {
                if let Some(at) = self.find(path) {
                    self.records[at.game].remove(at.node);
                }
            }
            Edit::SetUp(position) => {
                if let Ok(game) = position.game() {
                    self.records[0] = Record::from(&game);
                }
            }
        }
    }

    fn find(&self, path: &NodePath) -> Option<Cursor> {
        let record = self.records.get(path.game)?;
        let child = |node, &branch| record.children(node).nth(branch);
        let node = path.branches.iter().try_fold(NodeId::ROOT, child)?;
        Some(Cursor { game: path.game, node })
    }

    /// Fails if the node has been deleted.
    pub fn path_to(&self, at: Cursor) -> Result<NodePath, Notice> {
        let record = &self.records[at.game];
        let node = record.node(at.node.index()).ok_or(Notice::NotFound)?;
        let steps = successors(Some(node), |&node| record.parent(node)).filter_map(|node| {
            Some(record.children(record.parent(node)?).position(|child| child == node))
        });
        let mut branches: Vec<_> = steps.collect::<Option<_>>().ok_or(Notice::NotFound)?;
        branches.reverse();
        Ok(NodePath { game: at.game, branches })
    }
}

/// What a single record calls itself.
fn title(records: &[Record]) -> String {
    let [record] = records else { return String::new() };
    let players =
        Vec::from_iter([Tag::Black, Tag::White].into_iter().filter_map(|tag| record.tag(tag)));
    record.tag(Tag::Title).map_or_else(|| players.join(" – "), str::to_owned)
}
