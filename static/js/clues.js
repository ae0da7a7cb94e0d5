// Announces what was meant for this player alone, over whichever tab they are on. It makes no sound.
import { beatsOf } from "./beats/cues.js";
import { wordsOf } from "./beats/subtitle.js";
import { reveal } from "./folds.js";
import { showTab } from "./tabs.js";

const SHOWN_MS = 6000;
const MOST_CLUES = 3;

const clues = document.getElementById("clues");

function goTo(piece) {
  const pane = piece?.closest("[data-pane]");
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

function announce(line, beat) {
  const clue = Object.assign(document.createElement("div"), { className: "clue" });
  const pictures = [...line.querySelectorAll(".pictures, .dice")].map((one) => one.cloneNode(true));
  clue.append(...pictures, wordsOf(line));
  clue.addEventListener("click", () => {
    clues.replaceChildren();
    goTo(document.getElementById(beat.piece));
  });
  clues.append(clue);
  for (const oldest of [...clues.children].slice(0, -MOST_CLUES)) oldest.remove();
  letFade(clue);
}

document.addEventListener("tableside:lines", ({ detail: lines }) => {
  for (const line of lines.filter((one) => one.matches(".private[data-beats]:not(.undone)"))) {
    announce(line, beatsOf(line)[0]);
  }
});

document.addEventListener("pointerdown", ({ target }) => target.closest(".clue") || clues.replaceChildren());
document.addEventListener("tableside:ending", () => clues.replaceChildren());
