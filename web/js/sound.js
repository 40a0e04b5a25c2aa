// The page's sounds, which are synthesised, and its voice.

import { preferences } from "./preferences.js";

/** @typedef {[hertz: number, start: number, seconds: number]} Note */

/** @type {Record<"stone" | "win" | "loss" | "draw" | "right" | "wrong", { wave: OscillatorType, gain: number, notes: Note[] }>} */
const SOUNDS = {
  stone: {
    wave: "triangle",
    gain: 0.3,
    notes: [
      [1900, 0, 0.025],
      [620, 0, 0.06],
    ],
  },
  win: {
    wave: "triangle",
    gain: 0.2,
    notes: [
      [523, 0.15, 0.25],
      [659, 0.27, 0.25],
      [784, 0.39, 0.25],
      [1047, 0.51, 0.8],
      [784, 0.51, 0.8],
    ],
  },
  // It ends going up, as an invitation does.
  loss: {
    wave: "sine",
    gain: 0.15,
    notes: [
      [440, 0.15, 0.35],
      [392, 0.4, 0.35],
      [523, 0.65, 0.6],
    ],
  },
  draw: {
    wave: "sine",
    gain: 0.15,
    notes: [
      [523, 0.15, 0.3],
      [523, 0.4, 0.45],
    ],
  },
  right: {
    wave: "triangle",
    gain: 0.18,
    notes: [
      [784, 0.08, 0.2],
      [1175, 0.18, 0.45],
    ],
  },
  wrong: { wave: "sine", gain: 0.15, notes: [[330, 0.08, 0.3]] },
};
const SILENCE = 0.0001;
/** A little slower than usual, for young listeners. */
const SPEECH_RATE = 0.9;

/** @type {AudioContext | null} */
let audio = null;

/** Browsers let a page start its sound only during a tap or a key press. */
export function wakeSound() {
  if (!preferences.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!audio || !preferences.sound) return;
  const { wave, gain, notes } = SOUNDS[name];
  for (const [frequency, delay, seconds] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: SILENCE });
    volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/**
 * Says `text` in place of whatever is being said. Only the device's own voices are used, as any
 * other would send the text away.
 * @param {string} text
 */
export function speak(text) {
  const speech = window.speechSynthesis;
  speech?.cancel();
  const [language, script] = document.documentElement.lang.split("-");
  const voices = speech?.getVoices().filter((voice) => voice.localService) ?? [];
  const wishes = [
    ...navigator.languages.filter((tag) => tag.startsWith(language)),
    ...(script === "Hant" ? ["zh-TW"] : []),
    language === "zh" ? "zh-CN" : language,
  ];
  const speaks = (/** @type {string} */ tag) =>
    voices.find(({ lang }) => lang.replace("_", "-").startsWith(tag));
  const voice = wishes.map(speaks).find(Boolean);
  if (!text || !voice || !preferences.sound) return;
  const manner = { voice, lang: voice.lang, rate: SPEECH_RATE };
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
}
