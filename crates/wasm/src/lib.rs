//! `sparring-play` for the static site's workers. Everything crosses the boundary as JSON text;
//! `web/site/sparring.d.ts` describes the other side.

use std::sync::atomic::AtomicBool;

use sparring_play::{Context, Input};
use wasm_bindgen::prelude::*;

/// The games, without their searches.
#[wasm_bindgen]
#[derive(Default)]
pub struct App(sparring_play::App);

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one input, and returns the list of effects that it has.
    pub fn handle(&mut self, input: &str, now_ms: f64, entropy: &[u8]) -> Result<String, JsError> {
        let input = serde_json::from_str(input)
            .unwrap_or_else(|error| Input::Unreadable { detail: error.to_string() });
        let context = Context { now_ms: now_ms as u64, entropy: entropy.try_into()? };
        Ok(serde_json::to_string(&self.0.handle(input, context))?)
    }
}

#[wasm_bindgen]
extern "C" {
    /// Any object with a `progress` method.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, report: &str);
}

/// Runs the searches.
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(sparring_play::Worker);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs a job to its end, and returns its last report.
    pub fn run(&mut self, job: &str, listener: &Listener) -> Result<String, JsError> {
        // Without shared memory nothing can raise this flag: the page ends the worker instead.
        let stop = AtomicBool::new(false);
        let report = self.0.run(&serde_json::from_str(job)?, &stop, &mut |report| {
            if let Ok(report) = serde_json::to_string(&report) {
                listener.progress(&report);
            }
        });
        Ok(serde_json::to_string(&report)?)
    }
}

/// The search of `sparring bench`: its nodes, then its seconds.
#[wasm_bindgen]
pub fn bench() -> Vec<f64> {
    let bench = sparring_engine::bench();
    vec![bench.nodes as f64, bench.elapsed.as_secs_f64()]
}
