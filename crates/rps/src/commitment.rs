use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sparring_rules::Throw;

/// A throw sealed before the person makes theirs.
///
/// Show only the [`digest`](Self::digest) until they have thrown, then the
/// [`message`](Self::message). The serialised form holds the throw, so it is for storage alone.
///
/// ```
/// use sparring_rps::Commitment;
/// use sparring_rules::Throw;
///
/// let sealed = Commitment::new(Throw::Paper, [0xa7; 16]);
/// assert_eq!(sealed.message(), "paper:a7a7a7a7a7a7a7a7a7a7a7a7a7a7a7a7");
/// assert!(Commitment::verify(&sealed.digest(), &sealed.message()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    throw: Throw,
    nonce: String,
}

impl Commitment {
    /// `nonce` must be fresh from the system's random source, or the digest gives the throw away.
    pub fn new(throw: Throw, nonce: [u8; 16]) -> Self {
        Self { throw, nonce: format!("{:032x}", u128::from_be_bytes(nonce)) }
    }

    /// The sealed throw.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// The nonce in hexadecimal.
    pub fn nonce(&self) -> &str {
        &self.nonce
    }

    /// The text that is hashed: the throw's English name, a colon and the nonce.
    pub fn message(&self) -> String {
        format!("{}:{}", ["rock", "paper", "scissors"][self.throw as usize], self.nonce)
    }

    /// The SHA-256 of the message, as `sha256sum` prints it.
    pub fn digest(&self) -> String {
        sha256(&self.message())
    }

    /// Whether a revealed `message` is the one that `digest` sealed.
    pub fn verify(digest: &str, message: &str) -> bool {
        sha256(message).eq_ignore_ascii_case(digest)
    }
}

fn sha256(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}
