// SHA-256 (FIPS 180-4). Browsers withhold WebCrypto from a plain-http page, such as the one a
// tablet gets from `sparring serve --host`, and commitments must be checked there too.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((n, _, all) =>
  all.every((divisor) => divisor >= n || n % divisor !== 0),
);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;

const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {string} text hashed as UTF-8
 * @returns {string} 64 hexadecimal digits
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, bytes.length * 8);

  let state = INITIAL;
  for (let offset = 0; offset < padded.length; offset += 64) {
    state = compress(state, schedule(blocks, offset));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {DataView} blocks
 * @param {number} offset
 */
function schedule(blocks, offset) {
  const words = new Uint32Array(64);
  for (let i = 0; i < 16; i++) words[i] = blocks.getUint32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const [early, late] = [words[i - 15], words[i - 2]];
    const s0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const s1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words[i] = words[i - 16] + s0 + words[i - 7] + s1;
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let working = state;
  for (const [i, word] of words.entries()) {
    const [a, b, c, d, e, f, g, h] = working;
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const mixed = h + choice + ROUND_CONSTANTS[i] + word;
    working = [(mixed + majority) | 0, a, b, c, (d + mixed) | 0, e, f, g];
  }
  return state.map((word, i) => (word + working[i]) >>> 0);
}
