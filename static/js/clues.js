// Announces what was meant for this player alone, over whichever tab they are on. It makes no sound.
import { beatsOf } from "./beats/cues.js";
import { wordsOf } from "./beats/subtitle.js";
import { reveal } from "./folds.js";
import { shown, showTab } from "./tabs.js";
import { onUpdate } from "./updates.js";

const SHOWN_MS = 6000;
const MOST_CLUES = 3;

const clues = document.getElementById("clues");
const isOver = () => document.getElementById("status").dataset.status === "over";

function goTo(piece) {
  const pane = piece.closest("[data-pane]");
  if (!pane) return;
  showTab(pane.dataset.pane);
  reveal(piece);
  piece.scrollIntoView({ block: "nearest" });
}

// Its time runs only while the page is in sight.
function letFade(clue) {
  if (document.hidden) document.addEventListener("visibilitychange", () => letFade(clue), { once: true });
  else setTimeout(() => clue.remove(), SHOWN_MS);
}

function announce(line) {
  const clue = Object.assign(document.createElement("div"), { className: "clue" });
  const pictures = [...line.querySelectorAll(".pictures, .dice")].map((one) => one.cloneNode(true));
  const words = wordsOf(line);
  clue.append(...pictures, words);
  clue.addEventListener("click", () => {
    const piece = document.getElementById(beatsOf(line)[0]?.piece);
    const needsTheFeed = line.matches(".chat") || words.scrollHeight > words.clientHeight + 1;
    clues.replaceChildren();
    if (piece) goTo(piece);
    else if (needsTheFeed) showTab("talk");
  });
  clues.append(clue);
  for (const oldest of [...clues.children].slice(0, -MOST_CLUES)) oldest.remove();
  letFade(clue);
}

// Someone else's private chat, unless it has a box of its own or the feed is being read.
function isWhisper(line) {
  const isOwn =
    line.querySelector("bdi")?.textContent === document.querySelector("#seats .yours bdi")?.textContent;
  const inSight = document.getElementById(`docked-${line.dataset.channel}`) || shown === "talk";
  return line.matches(".chat") && !isOwn && !inSight;
}

document.addEventListener("tableside:lines", ({ detail: lines }) => {
  // They would cover the result.
  if (isOver() && !lines.every((line) => line.matches(".chat"))) return;
  for (const line of lines.filter((one) => one.matches(".private:not(.undone)"))) {
    if (line.dataset.beats || isWhisper(line)) announce(line);
  }
});

document.addEventListener("pointerdown", ({ target }) => target.closest(".clue") || clues.replaceChildren());
document.addEventListener("tableside:ending", () => clues.replaceChildren());

let wasOver = isOver();
onUpdate(() => {
  if (isOver() && !wasOver) clues.replaceChildren();
  wasOver = isOver();
});
