// A small synthesiser, and the mute button. Only what the whole table knows is ever sounded.
import { recall, remember } from "../memory.js";
import { TUNES } from "./tunes.js";

const VOLUME = 0.14;
const ATTACK_SECONDS = 0.008;
// A square wave is far louder than a sine of the same height.
const WAVE_VOLUMES = { sine: 1, triangle: 1, square: 0.4, sawtooth: 0.5 };
const NOISE_VOLUME = 3;

const button = document.getElementById("mute");
const hint = document.getElementById("sound-hint");
let muted = Boolean(recall("muted"));
let audio = null;

function voiceOf(element) {
  const style = getComputedStyle(element?.isConnected ? element : document.body);
  const read = (name) => style.getPropertyValue(`--voice-${name}`).trim();
  return { wave: read("wave"), pitch: Number(read("pitch")), grit: Number(read("grit")) };
}

function hiss(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  buffer.getChannelData(0).forEach((_sample, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  return new AudioBufferSourceNode(context, { buffer });
}

function playNote(context, note, voice) {
  const start = context.currentTime + note.at;
  const end = start + note.length;
  const source = note.noise ? hiss(context, note.length) : new OscillatorNode(context, { type: voice.wave });
  const pitched = note.noise ? source.connect(new BiquadFilterNode(context, { type: "bandpass" })) : source;
  pitched.frequency.setValueAtTime(voice.pitch * note.from, start);
  pitched.frequency.exponentialRampToValueAtTime(voice.pitch * note.to, end);
  const envelope = new GainNode(context, { gain: 0 });
  const peak = VOLUME * note.loudness * (note.noise ? NOISE_VOLUME * voice.grit : WAVE_VOLUMES[voice.wave]);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function synthesise(context, name, element) {
  const voice = voiceOf(element);
  for (const note of TUNES[name]) playNote(context, note, voice);
}

// The voice is that of `element`'s style, or else the game's.
export function sound({ kind, look }, element) {
  if (muted || audio?.state !== "running") return;
  const name = kind === "moment" ? look : kind;
  synthesise(audio, name, element);
  document.dispatchEvent(new CustomEvent("tableside:sound", { detail: name }));
}

function showState() {
  button.setAttribute("aria-pressed", muted);
  if (hint) hint.hidden = muted || audio?.state === "running";
}

// A browser lets a page sound only once it has been touched.
function wake() {
  if (muted || !window.AudioContext) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: showState });
  audio.resume().catch(() => {});
}

button.addEventListener("click", () => {
  muted = !muted;
  remember("muted", muted);
  showState();
});
for (const type of ["click", "keydown"]) document.addEventListener(type, wake);
// Nobody touches a TV, but a browser may count the click that opened it.
if (hint) wake();
showState();
