// Keeps the feed at its end, or still for whoever is reading back, and passes its new lines on.
import { sound } from "./beats/sound.js";
import { showSubtitle } from "./beats/subtitle.js";
import { onUpdate } from "./updates.js";

const MOST_LINES = 200;
const NEAR_PX = 60;

const feed = () => document.getElementById("feed");
const lines = () => [...document.getElementById("lines").children];
const earlier = () => document.getElementById("earlier");
const talkTab = document.querySelector('[data-tab="talk"]');

export const numberOf = (line) => (line ? Number(line.id.slice("line-".length)) : 0);
// Lines are numbered afresh for each game, and for each seat.
export const numbering = ({ dataset }) => `${dataset.match}:${dataset.reader}`;
const firstNumber = () => numberOf(feed().querySelector("li"));

let numbered = numbering(feed());
let known = numberOf(lines().at(-1));
let following = true;
let fetching = false;
let anchor = null;
let lastTop = 0;

function countUnread(fresh) {
  if (!talkTab || talkTab.hasAttribute("aria-current")) return;
  const unread = Number(talkTab.dataset.unread ?? 0) + fresh.filter((line) => line.matches(".chat")).length;
  if (unread) talkTab.dataset.unread = unread;
}

// Notes a line that is in view, so that it can be put back in the same place.
function dropAnchor() {
  const line = [...feed().querySelectorAll("li")].find((one) => one.offsetTop >= feed().scrollTop);
  anchor = line && { id: line.id, below: line.offsetTop - feed().scrollTop };
}

function keepPlace() {
  const line = anchor && document.getElementById(anchor.id);
  if (following) feed().scrollTop = feed().scrollHeight;
  else if (line) feed().scrollTop = line.offsetTop - anchor.below;
  anchor = null;
  lastTop = feed().scrollTop;
}

// The server's link to earlier lines goes stale as they are fetched, or as old ones are dropped here.
function markTheStart() {
  document.getElementById("to-earlier")?.toggleAttribute("data-local-done", firstNumber() <= 1);
}

function trim() {
  const first = numberOf(lines()[0]);
  const gap = numberOf(earlier().lastElementChild) < first - 1;
  for (const line of [...earlier().children]) if (following || gap || numberOf(line) >= first) line.remove();
  if (following) for (const line of lines().slice(0, -MOST_LINES)) line.remove();
}

function takeStock() {
  if (numbered !== numbering(feed())) {
    numbered = numbering(feed());
    known = numberOf(lines().at(-1));
    following = true;
  }
  const fresh = lines().filter((line) => numberOf(line) > known);
  known = numberOf(lines().at(-1));
  for (const line of fresh) line.toggleAttribute("data-local-new", true);
  if (fresh.some((line) => line.matches(".chat:not(.private)"))) sound({ kind: "chat" });
  countUnread(fresh);
  trim();
  markTheStart();
  keepPlace();
  for (const speech of fresh.filter((line) => line.matches(".speech"))) showSubtitle(speech);
  if (!document.querySelector('[data-status="lobby"]')) showSubtitle(lines().at(-1));
  if (fresh.length) document.dispatchEvent(new CustomEvent("tableside:lines", { detail: fresh }));
}

export function addLine(line) {
  document.getElementById("lines").append(line);
  takeStock();
}

async function readBack() {
  const before = firstNumber();
  if (fetching || before <= 1) return;
  fetching = true;
  const response = await fetch(`${feed().closest("[data-here]").dataset.here}/feed?before=${before}`).catch(
    () => null,
  );
  const html = response?.ok ? await response.text() : "";
  fetching = false;
  if (before !== firstNumber() || following) return;
  dropAnchor();
  earlier().prepend(...new DOMParser().parseFromString(html, "text/html").querySelectorAll("#lines > li"));
  markTheStart();
  keepPlace();
}

// A whole new feed holds only the latest lines, so those that are being read move out of its way.
document.addEventListener("htmx:before:swap", ({ detail }) => {
  if (following) return;
  dropAnchor();
  const first = detail.tasks
    .map(({ fragment }) => fragment?.querySelector("#feed #lines > li"))
    .find(Boolean);
  earlier().append(...lines().filter((line) => numberOf(line) < numberOf(first)));
});

onUpdate(takeStock);

feed().addEventListener("scroll", ({ target }) => {
  // Nobody reads back on a TV.
  if (!talkTab || target.clientHeight < NEAR_PX) return;
  // Only its reader moves it up. A box that shrinks also leaves the end out of sight, and must follow it.
  const atEnd = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_PX;
  following = atEnd || (following && target.scrollTop >= lastTop);
  lastTop = target.scrollTop;
  if (!following && target.scrollTop < NEAR_PX) readBack();
});

new ResizeObserver(keepPlace).observe(feed());

document.addEventListener("click", (event) => {
  if (!event.target.matches("#to-earlier")) return;
  event.preventDefault();
  following = false;
  readBack();
});

document.addEventListener("tableside:tab", ({ detail }) => {
  if (detail === "talk") delete talkTab.dataset.unread;
  keepPlace();
});
