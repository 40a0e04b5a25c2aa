//! Keeps the host's search and alarm in step with what the screen wants.
//!
//! Screens never start or cancel anything. They say what they are waiting for, and when that
//! changes the old id is void. So no result can land on a position that it was not meant for.

use crate::runtime::app::Port;
use crate::search::job::Task;
use crate::{Effect, Job};

#[derive(Default)]
pub(crate) struct Scheduler {
    last_id: u32,
    search: Option<(u32, Task)>,
    alarm: Option<(u32, u64)>,
    /// The wanted search failed, and is not tried again until the person asks.
    failed: Option<Task>,
}

impl Scheduler {
    pub fn update(&mut self, port: &Port, task: Option<Task>, wake_at: Option<u64>) {
        self.failed.take_if(|failed| Some(&*failed) != task.as_ref());
        if let Some((id, _)) = self.search.take_if(|(_, running)| Some(&*running) != task.as_ref())
        {
            port.emit(Effect::Cancel { id });
        }
        if let Some(task) = task.filter(|_| self.search.is_none() && self.failed.is_none()) {
            let id = self.next_id();
            port.emit(Effect::Start { id, job: Job(Box::new(task.clone())) });
            self.search = Some((id, task));
        }

        self.alarm.take_if(|&mut (_, time)| Some(time) != wake_at);
        if let Some(time) = wake_at.filter(|_| self.alarm.is_none()) {
            let id = self.next_id();
            // The clock may have been put back since the pause began.
            let ms = time.saturating_sub(port.now()).min(5000) as u32;
            port.emit(Effect::Sleep { id, ms });
            self.alarm = Some((id, time));
        }
    }

    pub fn is_searching(&self, id: u32) -> bool {
        self.search.as_ref().is_some_and(|&(running, _)| running == id)
    }

    pub fn finish(&mut self) {
        self.search = None;
    }

    pub fn fail(&mut self) {
        self.failed = self.search.take().map(|(_, task)| task);
    }

    pub fn has_failed(&self) -> bool {
        self.failed.is_some()
    }

    pub fn retry(&mut self) {
        self.failed = None;
    }

    /// Whether `id` is the alarm that is set.
    pub fn ring(&mut self, id: u32) -> bool {
        self.alarm.take_if(|&mut (set, _)| set == id).is_some()
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}
