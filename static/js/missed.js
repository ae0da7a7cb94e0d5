// "Since you were away": marks the first line that arrived while the page was closed or hidden.
import { recall, remember } from "./memory.js";
import { onUpdate } from "./updates.js";
import { plural } from "./words.js";

const banner = document.getElementById("missed");
const key = `seen:${location.pathname}`;
const number = (line) => Number(line.id.slice("line-".length));
const lines = () => [...document.getElementById("lines").children];
const match = () => document.getElementById("feed").dataset.match;

function noteSeen() {
  const last = lines().at(-1);
  if (last && !document.hidden) remember(key, { match: match(), line: number(last) });
}

function showMissed() {
  const seen = recall(key);
  if (document.hidden || !seen) return;
  const since = seen.match === match() ? seen.line : 0;
  const missed = lines().filter((line) => number(line) > since);
  if (!missed.length) return;
  for (const line of lines()) line.toggleAttribute("data-local-missed", line === missed[0]);
  const count = number(missed.at(-1)) - since;
  banner.textContent = plural("Since you were away: {count} new line", "Since you were away: {count} new lines", count);
  banner.hidden = false;
}

if (banner) {
  showMissed();
  onUpdate(noteSeen);
  document.addEventListener("visibilitychange", () => {
    showMissed();
    noteSeen();
  });
  document.addEventListener("submit", () => (banner.hidden = true));
  banner.addEventListener("click", () => {
    banner.hidden = true;
    // After the tab has been shown and scrolled to its end.
    requestAnimationFrame(() => document.querySelector("[data-local-missed]")?.scrollIntoView());
  });
}
