// Keeps the screen on for a TV and a live game, where the browser allows: it needs HTTPS or localhost.
import { onUpdate } from "./updates.js";

// A game in which nothing happens for so long has become a slow one.
const QUIET_MS = 20 * 60 * 1000;

const isTv = Boolean(document.querySelector(".tv"));
let lock = null;
let isQuiet = false;
let quietening = 0;

function isWanted() {
  const { status, live } = document.getElementById("status").dataset;
  if (document.hidden || document.getElementById("connection").dataset.state === "closed") return false;
  return isTv ? status === "lobby" || live !== undefined : live !== undefined && !isQuiet;
}

function review() {
  if (isWanted()) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function stir() {
  isQuiet = false;
  clearTimeout(quietening);
  quietening = setTimeout(() => {
    isQuiet = true;
    review();
  }, QUIET_MS);
  review();
}

onUpdate(stir);
for (const type of ["visibilitychange", "tableside:closed"]) document.addEventListener(type, stir);
