// "Since you were away": offers to read or to watch what came while the page was closed, hidden or cut off.
import { numberOf } from "./feed.js";
import { recall, remember } from "./memory.js";
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

const LINES_WORTH_A_SUMMARY = 8;
const A_BREAK_MS = 10 * 60 * 1000;

const banner = document.getElementById("missed");
const [read, watch] = banner.children;
const key = `seen:${location.pathname}`;
const lines = () => [...document.getElementById("lines").children];
const match = () => document.getElementById("feed").dataset.match;
let wasCutOff = false;

function noteSeen() {
  const last = lines().at(-1);
  if (last && !document.hidden) remember(key, { match: match(), line: numberOf(last), at: Date.now() });
}

function offer() {
  const seen = recall(key);
  if (document.hidden || !seen) return;
  const since = seen.match === match() ? seen.line : 0;
  const missed = lines().filter((line) => numberOf(line) > since);
  // A change of game reloads the page, and whoever was there for it has missed nothing.
  const hasFollowed = seen.match !== match() && Date.now() - seen.at < A_BREAK_MS;
  if (!missed.length || hasFollowed) return;
  for (const line of lines()) delete line.dataset.localMissed;
  missed[0].dataset.localMissed = _("Since you were away");
  const count = numberOf(missed.at(-1)) - since;
  read.search = `line=${since + 1}`;
  watch.search = `line=${since + 1}&play`;
  watch.hidden = count === missed.length && !missed.some((line) => line.matches(".event"));
  banner.hidden = false;
  if (count >= LINES_WORTH_A_SUMMARY && Date.now() - seen.at > A_BREAK_MS) read.click();
}

offer();
onUpdate(() => {
  if (wasCutOff) offer();
  wasCutOff = false;
  noteSeen();
});
document.addEventListener("htmx:ws:close", () => {
  wasCutOff = true;
});
// Lines that are acted out have been seen.
document.addEventListener("tableside:beat", () => {
  wasCutOff = false;
});
document.addEventListener("visibilitychange", () => {
  offer();
  noteSeen();
});
document.addEventListener("submit", () => {
  banner.hidden = true;
});
read.addEventListener("click", () => {
  banner.hidden = true;
});
