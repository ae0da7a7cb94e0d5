// Plays the fight back on the map, one beat at a time. The same beats are listed in words under it.
import { onUpdate } from "../../js/updates.js";

const BEAT_MS = 1900;
const SHORTEST_BEAT_MS = 900;
const BEATS_AT_LEISURE = 4;

const beats = (selector = ".beat") => [...document.querySelectorAll(selector)].map((beat) => beat.id);
let known = new Set(beats());
let queue = [];
let timer = 0;

function playNext() {
  clearTimeout(timer);
  for (const lit of document.querySelectorAll("[data-local-playing]")) lit.removeAttribute("data-local-playing");
  queue = queue.filter((id) => document.getElementById(id));
  const beat = queue.length ? document.getElementById(queue.shift()) : null;
  document.getElementById("caption")?.replaceChildren(...(beat?.cloneNode(true).childNodes ?? []));
  timer = beat ? setTimeout(playNext, queue.length > BEATS_AT_LEISURE ? SHORTEST_BEAT_MS : BEAT_MS) : 0;
  for (const part of beat ? [beat, document.getElementById(beat.dataset.trace)] : []) {
    part.toggleAttribute("data-local-playing", true);
  }
}

onUpdate(() => {
  const current = beats();
  queue.push(...current.filter((id) => !known.has(id)));
  known = new Set(current);
  if (!timer && queue.length) playNext();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-replay-aliens]")) {
    queue = beats(".beat.aliens-turn");
    document.querySelector(".site").scrollIntoView({ block: "end" });
    playNext();
  } else if (timer && target.closest(".quadrant, .send")) {
    // Whoever is already choosing a move has seen enough.
    queue = [];
    playNext();
  }
});

// A ping can always be sent again, so its form would otherwise stay open for good.
document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  if (form.dataset.prompt === "ping") form.closest(".prompt-group").open = false;
});
