//! Typed documents over the host's store, and a place to keep them while it fails.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::runtime::app::Port;
use crate::{Change, Document, Notice, Reply, Request, StorageProblem};

/// The format of every document. A release reads all versions up to its own.
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Envelope<T> {
    pub version: u32,
    /// Decides between two copies when a backup is imported.
    pub updated: u64,
    pub data: T,
}

pub(crate) fn decode<T: DeserializeOwned>(body: &str) -> Result<Envelope<T>, Notice> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if serde_json::from_str::<Versioned>(body).map_err(Notice::damaged)?.version > VERSION {
        return Err(Notice::NewerVersion);
    }
    serde_json::from_str(body).map_err(Notice::damaged)
}

pub(crate) fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have only string keys")
}

pub(crate) struct Documents {
    port: Port,
    /// Changes that the store has not taken yet. Reads see them.
    unsaved: BTreeMap<String, Change>,
    problem: Option<StorageProblem>,
}

impl Documents {
    pub fn new(port: Port) -> Self {
        Self { port, unsaved: BTreeMap::new(), problem: None }
    }

    pub fn problem(&self) -> Option<&StorageProblem> {
        self.problem.as_ref()
    }

    pub fn begin(&mut self) -> Transaction<'_> {
        Transaction {
            documents: self,
            revisions: BTreeMap::new(),
            changes: Vec::new(),
            blind: false,
        }
    }

    pub async fn get<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Notice> {
        self.begin().get(key).await
    }

    /// Writes a document of which the last version always wins.
    pub async fn put(&mut self, key: String, value: &impl Serialize) {
        let mut transaction = self.begin();
        transaction.put(key, value);
        transaction.commit().await;
    }

    /// A page of the documents under `prefix`, last key first, and how many there are in all.
    pub async fn list(&mut self, prefix: &str, offset: u32, limit: u32) -> (Vec<Document>, u32) {
        let list = |offset, limit| Request::List { prefix: prefix.to_owned(), offset, limit };
        if !self.unsaved.keys().any(|key| key.starts_with(prefix)) {
            return self.find(list(offset, limit)).await.unwrap_or_default();
        }
        let (mut all, _) = self.find(list(0, u32::MAX)).await.unwrap_or_default();
        all.retain(|document| !self.unsaved.contains_key(&document.key));
        let unsaved = self.unsaved.values().filter(|change| change.key.starts_with(prefix));
        all.extend(unsaved.filter_map(as_document));
        all.sort_by(|a, b| b.key.cmp(&a.key));
        let total = all.len() as u32;
        (all.into_iter().skip(offset as usize).take(limit as usize).collect(), total)
    }

    pub async fn list_all(&mut self, prefix: &str) -> Vec<Document> {
        self.list(prefix, 0, u32::MAX).await.0
    }

    /// Offers the store what it has refused so far. Where it has moved on meanwhile, it wins.
    pub async fn flush(&mut self) {
        let changes: Vec<_> = self.unsaved.values().cloned().collect();
        if changes.is_empty() {
            self.problem = None;
            return;
        }
        match self.write(changes.clone()).await {
            Written::Yes => self.unsaved.clear(),
            Written::Failed => {}
            Written::Conflict => {
                for change in changes {
                    let key = change.key.clone();
                    if self.write(vec![change]).await == Written::Failed {
                        break;
                    }
                    self.unsaved.remove(&key);
                }
            }
        }
    }

    async fn find(&mut self, request: Request) -> Option<(Vec<Document>, u32)> {
        match self.port.ask_store(request).await {
            Reply::Found { documents, total } => return Some((documents, total)),
            Reply::Failed { problem } => self.problem = Some(problem),
            Reply::Written | Reply::Conflict => {}
        }
        None
    }

    async fn write(&mut self, changes: Vec<Change>) -> Written {
        let reply = self.port.ask_store(Request::Write { changes }).await;
        self.problem = None;
        match reply {
            Reply::Conflict => Written::Conflict,
            Reply::Failed { problem } => {
                self.problem = Some(problem);
                Written::Failed
            }
            Reply::Written | Reply::Found { .. } => Written::Yes,
        }
    }

    fn keep(&mut self, changes: Vec<Change>) {
        for change in changes {
            match self.unsaved.get_mut(&change.key) {
                Some(earlier) => earlier.body = change.body,
                None => drop(self.unsaved.insert(change.key.clone(), change)),
            }
        }
    }
}

#[derive(PartialEq)]
enum Written {
    Yes,
    Conflict,
    Failed,
}

fn as_document(change: &Change) -> Option<Document> {
    let revision = change.expected.unwrap_or(0);
    Some(Document { key: change.key.clone(), revision, body: change.body.clone()? })
}

/// Changes that are written together, provided that what they were read from has not changed.
pub(crate) struct Transaction<'a> {
    documents: &'a mut Documents,
    revisions: BTreeMap<String, u32>,
    changes: Vec<Change>,
    /// A read failed, so reading again would not settle a conflict.
    blind: bool,
}

impl Transaction<'_> {
    pub async fn get<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Notice> {
        let document = match self.documents.unsaved.get(key) {
            Some(change) => as_document(change),
            None => {
                let found = self.documents.find(Request::Get { key: key.to_owned() }).await;
                self.blind |= found.is_none();
                found.and_then(|(mut documents, _)| documents.pop())
            }
        };
        self.expect(key, document.as_ref());
        document.map(|document| Ok(decode(&document.body)?.data)).transpose()
    }

    /// Notes what `key` was seen to hold.
    pub fn expect(&mut self, key: &str, seen: Option<&Document>) {
        self.revisions.insert(key.to_owned(), seen.map_or(0, |document| document.revision));
    }

    pub fn put(&mut self, key: String, data: &impl Serialize) {
        let envelope = Envelope { version: VERSION, updated: self.documents.port.now(), data };
        self.set(key, Some(encode(&envelope)));
    }

    pub fn delete(&mut self, key: String) {
        self.set(key, None);
    }

    pub fn set(&mut self, key: String, body: Option<String>) {
        self.changes.push(Change { expected: self.revisions.get(&key).copied(), key, body });
    }

    /// False if someone else wrote first: then nothing has changed, and the caller starts over.
    pub async fn commit(self) -> bool {
        let Self { documents, changes, blind, .. } = self;
        if changes.is_empty() {
            return true;
        }
        if blind || !documents.unsaved.is_empty() {
            documents.keep(changes);
            documents.flush().await;
            return true;
        }
        let written = documents.write(changes.clone()).await;
        if written == Written::Failed {
            documents.keep(changes);
        }
        written != Written::Conflict
    }
}
