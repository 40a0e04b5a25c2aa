//! The store, the clock and the random source, as the host supplies them.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use sha2::{Digest, Sha256};

use super::store::{Reply, Request};

/// Shared by the [`App`](crate::App), which fills it in, and the code that it runs.
#[derive(Clone, Default)]
pub(crate) struct Environment(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    request: Option<Request>,
    reply: Option<Reply>,
    now_ms: u64,
    entropy: [u8; 32],
    draws: u64,
}

impl Environment {
    pub fn set_context(&self, now_ms: u64, entropy: [u8; 32]) {
        let mut state = self.state();
        (state.now_ms, state.entropy) = (now_ms, entropy);
    }

    /// The request that the host has yet to be given.
    pub fn take_request(&self) -> Option<Request> {
        self.state().request.take()
    }

    pub fn set_reply(&self, reply: Reply) {
        self.state().reply = Some(reply);
    }

    /// Pauses the application until the host has answered.
    pub async fn ask_store(&self, request: Request) -> Reply {
        {
            let mut state = self.state();
            (state.request, state.reply) = (Some(request), None);
        }
        poll_fn(|_| self.state().reply.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.state().now_ms
    }

    /// Up to 32 bytes of the latest entropy. Hashing keeps one draw from revealing another.
    pub fn random<const N: usize>(&self) -> [u8; N] {
        let mut state = self.state();
        state.draws += 1;
        let hash = Sha256::new().chain_update(state.entropy);
        let digest = hash.chain_update(state.draws.to_le_bytes()).finalize();
        std::array::from_fn(|index| digest[index])
    }

    pub fn seed(&self) -> u64 {
        u64::from_le_bytes(self.random())
    }

    /// When [`new_id`](Self::new_id) made `id`.
    pub fn time_of(id: &str) -> Option<u64> {
        u64::from_str_radix(id.get(..11)?, 16).ok()
    }

    /// An id that sorts by age, and is unique across devices.
    pub fn new_id(&self) -> String {
        format!("{:011x}{:08x}", self.now(), u32::from_le_bytes(self.random()))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
