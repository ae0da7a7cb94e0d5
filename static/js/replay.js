// Plays a replay's steps with the same beats as the table. The keys are the arrows, Home, End and the space bar.
import { hasShow } from "./beats/cues.js";
import { chosenSpeed } from "./beats/pace.js";
import { isPlaying, play, skip } from "./beats/player.js";
import { showSubtitle } from "./beats/subtitle.js";
import { announceUpdate, notify } from "./updates.js";
import { _ } from "./words.js";

const BETWEEN_STEPS_MS = 700;
const FASTEST = 4;
const PARTS = ["board", "notes", "lines", "replay-status", "replay-back", "replay-on", "replay-step"];

const button = document.getElementById("play");
const lines = () => document.getElementById("lines");
const nextLink = () => document.querySelector('[data-key="ArrowRight"]');
const pictures = new Map();
let running = false;
let fetching = false;
let nextStep = 0;

function setRunning(wanted) {
  running = wanted && Boolean(nextLink());
  button.textContent = running ? _("Pause") : _("Play");
  button.disabled = !nextLink();
  clearTimeout(nextStep);
}

// A picture's address names the step. The first that was used for it is kept, so that it is fetched once.
function reusePictures(page) {
  for (const picture of page.querySelectorAll("img[src], image[href]")) {
    const name = picture.matches("img") ? "src" : "href";
    const address = picture.getAttribute(name);
    const [lasting] = address.split("&game=");
    if (!pictures.has(lasting)) pictures.set(lasting, address);
    picture.setAttribute(name, pictures.get(lasting));
  }
}

function turnTo(page, address, told) {
  reusePictures(page);
  const focused = document.activeElement.dataset.key;
  for (const id of PARTS) {
    if (!(told && id === "lines")) document.getElementById(id)?.replaceWith(page.getElementById(id));
  }
  if (focused) document.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
  document.title = page.title;
  history.replaceState(null, "", address);
  showSubtitle(lines().lastElementChild);
  announceUpdate();
  setRunning(running);
  if (running) nextStep = setTimeout(stepOn, BETWEEN_STEPS_MS / Math.min(chosenSpeed(), FASTEST));
}

async function fetchPage(address) {
  fetching = true;
  const response = await fetch(address).catch(() => null);
  const html = response?.ok && (await response.text());
  fetching = false;
  return html && new DOMParser().parseFromString(html, "text/html");
}

function tell(line) {
  showSubtitle(lines().appendChild(line.cloneNode(true)));
}

async function stepOn() {
  if (isPlaying()) return skip();
  if (fetching || !nextLink()) return;
  const address = nextLink().href;
  const page = await fetchPage(address);
  notify(page ? "" : _("The next step could not be fetched. Try again."));
  if (!page) return setRunning(false);
  const coming = [...page.getElementById("lines").children];
  const told = hasShow(coming);
  if (told) lines().replaceChildren();
  play({ lines: coming, incoming: page, tell, finish: () => turnTo(page, address, told) });
}

button.addEventListener("click", () => {
  setRunning(!running);
  if (running && !isPlaying()) stepOn();
});

document.addEventListener("click", (event) => {
  if (event.target !== nextLink() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  setRunning(false);
  stepOn();
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select, #map")) return;
  const byKey = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  const control = event.key === " " && event.target === document.body ? button : byKey;
  if (!control) return;
  event.preventDefault();
  control.click();
});

reusePictures(document);
showSubtitle(lines().lastElementChild);
setRunning(new URLSearchParams(location.search).has("play"));
if (running) nextStep = setTimeout(stepOn, BETWEEN_STEPS_MS);
