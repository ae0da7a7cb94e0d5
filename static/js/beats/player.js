// The one beat player. A scene is a step's lines and the board that follows them, and scenes play in turn.
import { perform } from "./acts.js";
import { cuesOf, hasShow, timing } from "./cues.js";
import { chosenSpeed, wantsShow } from "./pace.js";
import { Scenery } from "./scenery.js";
import { sound } from "./sound.js";
import { dimSubtitle } from "./subtitle.js";

const SHORTEST_SEEN_MS = 40;
// Dice and pauses give way first, so that a death is still seen.
const CLAIMS_IN_A_HURRY = { moment: 1.6, falls: 1.6, rolls: 0.7, pause: 0.5 };

let scenes = [];
let stopWaiting = () => {};

export const isPlaying = () => scenes.length > 0;

// `tell(line)` is called as each line's result shows, and `finish()` brings in the board that is in `incoming`.
export function play({ lines = [], incoming, tell, finish }) {
  const cues = hasShow(lines) ? cuesOf(lines) : [];
  scenes.push({ cues, incoming, tell, finish, due: performance.now() + timing.mostBehind });
  if (scenes.length === 1) playAll();
}

// Settles once all that has come so far has been shown.
export const caughtUp = () => new Promise((finish) => play({ finish }));

export function skip() {
  for (const scene of scenes) scene.due = 0;
  stopWaiting();
}

const total = (cues, measure) => cues.reduce((sum, cue) => sum + measure(cue), 0);
const atLeisure = (cue) => cue.ms / chosenSpeed();
const claim = (cue) => cue.ms * (CLAIMS_IN_A_HURRY[cue.beats[0]?.kind ?? "pause"] ?? 1);

// The time for the next cue: the player's own pace, or its share of what is left if a scene would end too late.
function timeFor(next) {
  const ahead = [];
  const shares = scenes.map((scene) => {
    ahead.push(...scene.cues);
    const left = Math.max(scene.due - performance.now(), 0);
    return total(ahead, atLeisure) > left ? (left * claim(next)) / total(ahead, claim) : atLeisure(next);
  });
  return Math.min(atLeisure(next), ...shares);
}

function wait(ms) {
  return new Promise((done) => {
    stopWaiting = done;
    setTimeout(done, ms);
  });
}

function setPlaying(playing) {
  document.querySelector(".room, .tv, .replay").toggleAttribute("data-local-playing", playing);
}

async function playCue(cue, scene, scenery) {
  const ms = wantsShow() ? timeFor(cue) : 0;
  if (cue.tells) scene.tell(cue.line);
  else if (cue.line !== scene.told) dimSubtitle();
  if (cue.tells) scene.told = cue.line;
  if (!scene.due) return;
  for (const beat of cue.beats) {
    document.dispatchEvent(new CustomEvent("tableside:beat", { detail: beat }));
  }
  const shown = perform(cue, scenery, ms);
  if (ms >= SHORTEST_SEEN_MS) {
    if (cue.beats.length) sound(cue.beats[0], shown);
    await wait(ms);
  }
  scenery.settle();
}

async function playScene(scene) {
  if (!scene.cues.length) return;
  const scenery = new Scenery(scene.incoming, skip);
  setPlaying(true);
  try {
    for (; scene.cues.length; scene.cues.shift()) await playCue(scene.cues[0], scene, scenery);
  } finally {
    scenery.strike();
    // These are left only if a beat has failed.
    for (const cue of scene.cues) if (cue.tells && cue.line !== scene.told) scene.tell(cue.line);
  }
}

async function playAll() {
  while (scenes.length) {
    // Whatever fails, the updates that wait behind it must still come in.
    await playScene(scenes[0]).catch(reportError);
    await Promise.resolve().then(scenes[0].finish).catch(reportError);
    scenes = scenes.slice(1);
  }
  setPlaying(false);
}

document.addEventListener("visibilitychange", skip);
