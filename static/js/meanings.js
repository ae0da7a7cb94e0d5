// Tap anything for its meaning: data-term="key ...". Where a tap does something else, hold it or tap it again.
import { isPlaying } from "./beats/player.js";
import { terms } from "./glossary.js";
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

const HOLD_MS = 500;
const STILL_PX = 8;
const ACTS = "[data-local-legal]:not([data-local-picked]), [data-drag], a, button, label, summary";
// The game's own sentences. What players write is left alone.
const SENTENCES =
  ".line.event:not(.tone-story, .tone-heading) .said, .prompts .help, .preview, .preview p, #coach p";

const box = document.getElementById("meaning");
let press = null;

function part(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function entry({ name, meaning, rule }) {
  const words = document.createElement("p");
  words.append(part("b", name), " · ", meaning);
  if (rule) {
    const link = Object.assign(part("a", _("More")), { href: document.getElementById("rules").href });
    link.hash = `rule-${rule}`;
    link.dataset.overlay = "";
    words.append(" ", link);
  }
  return words;
}

function explain(thing) {
  const known = thing.dataset.term.split(" ").flatMap((key) => terms.get(key) ?? []);
  box.replaceChildren(...known.map(entry));
}

function onlyExplains(target, thing) {
  const actor = target.closest(ACTS);
  return thing.matches(".term")
    ? !target.closest("button, label")
    : !actor || actor.matches("[data-local-picked]");
}

document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  if (!target.closest("#meaning a")) box.replaceChildren();
  clearTimeout(press?.timer);
  const thing = isPlaying() ? null : target.closest("[data-term]");
  press = thing && { thing, clientX, clientY, explains: onlyExplains(target, thing) };
  if (press) press.timer = setTimeout(hold, HOLD_MS);
});

function hold() {
  press.held = true;
  explain(press.thing);
}

function letGo() {
  clearTimeout(press?.timer);
  press = null;
}

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > STILL_PX) letGo();
});
document.addEventListener("pointercancel", letGo);
document.addEventListener("pointerup", () => clearTimeout(press?.timer));
document.addEventListener("contextmenu", (event) => press?.held && event.preventDefault());

// After a game's own listeners, which mark a tap as theirs by preventing its default.
addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  if (press?.explains && !event.defaultPrevented) explain(press.thing);
  if (press?.thing.matches(".term") && press.explains) event.preventDefault();
  letGo();
});
addEventListener(
  "click",
  (event) => {
    if (!press?.held) return;
    event.preventDefault();
    event.stopPropagation();
    letGo();
  },
  true,
);
document.addEventListener("keydown", ({ key }) => key === "Escape" && box.replaceChildren());
document.addEventListener("tableside:beat", () => box.replaceChildren());

const keys = new Map(
  [...terms].flatMap(([key, { spellings }]) => spellings.map((word) => [word.toLowerCase(), key])),
);
const escaped = [...keys.keys()].map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
const longestFirst = escaped.sort((a, b) => b.length - a.length).join("|");
// Safari 16 cannot look behind, so what comes before the word is matched too.
const SPELLING = new RegExp(`(^|[^\\p{L}])(${longestFirst})(?!\\p{L})`, "iu");

function underline(text) {
  const found = SPELLING.exec(text.data);
  if (!found) return;
  const word = text.splitText(found.index + found[1].length);
  const rest = word.splitText(found[2].length);
  const term = Object.assign(part("span", word.data), { className: "term" });
  term.dataset.term = keys.get(word.data.toLowerCase()) ?? "";
  word.replaceWith(term);
  underline(rest);
}

function underlineAll() {
  for (const sentence of keys.size ? document.querySelectorAll(SENTENCES) : []) {
    if (sentence.querySelector(".term")) continue;
    for (const node of [...sentence.childNodes]) if (node instanceof Text) underline(node);
  }
}

onUpdate(underlineAll);
for (const type of ["tableside:preview", "tableside:lines"]) document.addEventListener(type, underlineAll);
