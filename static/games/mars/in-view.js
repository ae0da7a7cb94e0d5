// Keeps the part of the table that matters in view.
import { onUpdate } from "../../js/updates.js";

const ACTED_OUT = '#prompts form[data-prompt], [data-prompt="cue"], [data-prompt="next_scene"]';
const READING_MS = 15000;

const showStage = () => document.querySelector("[data-board]")?.scrollIntoView({ block: "nearest" });

// What comes of a tool or a cue plays on the stage, which its user may have scrolled away from.
document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  if (form.matches(ACTED_OUT)) showStage();
});

// A new scene, or someone's turn in a fight, must not arrive above the edge of the screen.
function happening() {
  const news = document.querySelector("#fight [aria-current], .caption details, .pictured h2");
  if (document.getElementById("bench-bar")) return "preparing";
  return news?.id ?? document.querySelector("#combat-turn")?.textContent;
}

let happened = happening();

onUpdate(() => {
  const now = happening();
  if (now !== happened && now !== "preparing") showStage();
  happened = now;
});

// Nor may a picture that is handed to a player arrive below it.
const pictured = () =>
  [...document.querySelectorAll("#handouts .paper")].filter((one) => one.querySelector("img"));
let known = new Set(pictured().map(({ id }) => id));

onUpdate(() => {
  const arrived = pictured().find(({ id }) => !known.has(id));
  known = new Set(pictured().map(({ id }) => id));
  if (!arrived || document.querySelector('[data-prompt="prepare"]')) return;
  const show = () => arrived.scrollIntoView({ block: "nearest" });
  arrived.querySelector("img").addEventListener("load", show, { once: true });
  show();
});

// Nobody can scroll a TV, so a long text turns its own pages.
function turnPages() {
  for (const box of document.querySelectorAll(".on-tv .caption, .on-tv > .column")) {
    const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
    box.scrollTop = isAtEnd ? 0 : box.scrollTop + 0.8 * box.clientHeight;
  }
}

if (document.querySelector(".tv")) setInterval(turnPages, READING_MS);
