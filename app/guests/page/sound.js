// The window's own sounds, fetched from the host.

import { byId, remember } from "./dom.js";

const RATE = 22050;
/** Dice, cards, a knock and a refusal are heard at once; the others when the pieces land. */
const AT_ONCE = (1 << 3) | (1 << 4) | (1 << 7) | (1 << 8);
export const WIN = 1 << 9;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, Promise<AudioBuffer>>} */
const buffers = new Map();
let isOn = remember("localStorage", "sound") !== "off";

/** @param {number} sound */
async function load(sound) {
  const samples = new Int16Array(await (await fetch(`sound/${sound}`)).arrayBuffer());
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });

  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  return buffer;
}

/**
 * @param {AudioContext} audio
 * @param {number} sound
 * @param {number} ms from now
 */
function start(audio, sound, ms) {
  const at = audio.currentTime + ms / 1000;
  const loading = buffers.get(sound) || load(sound);

  buffers.set(sound, loading);
  loading.then(
    (buffer) => {
      const source = new AudioBufferSourceNode(audio, { buffer });

      source.connect(audio.destination);
      source.start(at);
    },
    () => buffers.delete(sound)
  );
}

/**
 * @param {number} sounds a bit for each
 * @param {number} landingMs
 */
export function playSounds(sounds, landingMs) {
  for (let sound = 1; sounds >> sound && isOn && context && context.state === "running"; sound++) {
    if ((sounds >> sound) & 1) start(context, sound, (AT_ONCE >> sound) & 1 ? 0 : landingMs);
  }
}

export function setUpSound() {
  const button = byId("sound");

  button.setAttribute("aria-pressed", String(isOn));
  button.addEventListener("click", () => {
    isOn = !isOn;
    remember("localStorage", "sound", isOn ? "on" : "off");
    button.setAttribute("aria-pressed", String(isOn));
  });

  // Browsers let a page sound only once it has been touched.
  for (const event of ["pointerup", "keydown"]) {
    addEventListener(event, () => {
      if (isOn) (context = context || new AudioContext()).resume();
    });
  }
}
