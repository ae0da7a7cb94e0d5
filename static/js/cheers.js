// Shows each reaction over the table for a moment.
import { wordsOf } from "./beats/subtitle.js";

const SHOWN_MS = 3000;
const MOST_CHEERS = 4;

const cheers = Object.assign(document.createElement("div"), { className: "cheers" });
cheers.setAttribute("aria-hidden", "true");
document.querySelector(".stage").after(cheers);

document.addEventListener("tableside:lines", ({ detail: lines }) => {
  for (const line of lines.filter((one) => one.querySelector(".face-of"))) {
    const cheer = cheers.appendChild(wordsOf(line));
    setTimeout(() => cheer.remove(), SHOWN_MS);
  }
  for (const oldest of [...cheers.children].slice(0, -MOST_CHEERS)) oldest.remove();
});
