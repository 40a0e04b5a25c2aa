//! The weights file: `SPNN`, then a byte each for the format version, the rules covered, the
//! channels and the hidden width, a CRC-32 of the rest, and the weights. All is little-endian.

use std::sync::{Arc, LazyLock, OnceLock};

use sparring_rules::Rule;

use super::{Model, layout};

const MAGIC: &[u8] = b"SPNN";
const VERSION: u8 = 5;
/// A bit for each of freestyle, standard and renju.
const ALL_RULES: u8 = 0b111;
const SHAPE: [u8; 2] = [layout::CHANNELS as u8, layout::HIDDEN as u8];

/// Why a weights file was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// It does not begin with `SPNN`.
    #[error("not a Sparring network")]
    NotANetwork,
    /// It has this other format.
    #[error("network format {0} is not the supported {VERSION}")]
    Version(u8),
    /// It was trained for only some rules.
    #[error("the network does not cover every rule")]
    Rules,
    /// It has these other sizes.
    #[error("the network has {0:?} channels and hidden units, and this build needs {SHAPE:?}")]
    Shape([u8; 2]),
    /// It was cut or changed.
    #[error("the network is damaged: its length or checksum is wrong")]
    Damaged,
}

/// Quantised weights, laid out as in [`layout`].
pub struct Network {
    weights: Box<[i16; layout::WEIGHT_COUNT]>,
    models: [OnceLock<Arc<Model>>; 3],
}

impl Network {
    /// A network of these weights.
    pub fn new(weights: Box<[i16; layout::WEIGHT_COUNT]>) -> Self {
        Self { weights, models: Default::default() }
    }

    /// The network that is built in.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("../../network.bin"));
            Arc::new(network.expect("the embedded network is read by every test"))
        });
        EMBEDDED.clone()
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let Some(&[version, rules, channels, hidden, a, b, c, d, ref body @ ..]) =
            bytes.strip_prefix(MAGIC)
        else {
            return Err(NetworkError::NotANetwork);
        };
        if version != VERSION {
            return Err(NetworkError::Version(version));
        } else if rules != ALL_RULES {
            return Err(NetworkError::Rules);
        } else if [channels, hidden] != SHAPE {
            return Err(NetworkError::Shape([channels, hidden]));
        } else if crc32fast::hash(body) != u32::from_le_bytes([a, b, c, d]) {
            return Err(NetworkError::Damaged);
        }
        let weights: Vec<_> = body.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        weights.try_into().map(Self::new).map_err(|_| NetworkError::Damaged)
    }

    /// Writes a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body: Vec<_> = self.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        [MAGIC, &[VERSION, ALL_RULES], &SHAPE, &crc32fast::hash(&body).to_le_bytes(), &body]
            .concat()
    }

    /// The flat list of weights.
    pub fn weights(&self) -> &[i16] {
        &self.weights[..]
    }

    pub(crate) fn model(&self, rule: Rule) -> Arc<Model> {
        self.models[rule as usize]
            .get_or_init(|| Arc::new(Model::new(self.weights(), rule)))
            .clone()
    }
}
