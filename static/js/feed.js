// Keeps the feed scrolled, plays new lines in order, and repeats the last few above the table.
import { onUpdate } from "./updates.js";

const MOST_LINES = 200;
const TICKER_LINES = 2;
const MOST_STAGGERED = 10;

const feed = () => document.getElementById("feed");
const talkTab = document.querySelector('[data-tab="talk"]');
const known = new WeakSet(document.getElementById("lines").children);
let following = true;

function scrollToEnd() {
  if (following) feed().scrollTop = feed().scrollHeight;
}

function countUnread(lines) {
  if (!talkTab || talkTab.hasAttribute("aria-current")) return;
  const unread = Number(talkTab.dataset.unread ?? 0) + lines.filter((line) => line.matches(".chat")).length;
  if (unread) talkTab.dataset.unread = unread;
}

function repeat(lines) {
  const copies = lines.filter((line) => !line.matches(".tone-heading")).slice(-TICKER_LINES).map((line) => line.cloneNode(true));
  for (const copy of copies) {
    for (const name of ["id", "data-local-new", "data-local-missed"]) copy.removeAttribute(name);
  }
  document.getElementById("ticker")?.replaceChildren(...copies);
}

onUpdate(() => {
  const lines = [...document.getElementById("lines").children];
  const fresh = lines.filter((line) => !known.has(line));
  fresh.forEach((line, order) => {
    known.add(line);
    line.toggleAttribute("data-local-new", true);
    line.style.setProperty("--order", Math.min(order, MOST_STAGGERED));
  });
  if (following) lines.slice(0, -MOST_LINES).forEach((line) => line.remove());
  countUnread(fresh);
  repeat(lines);
  scrollToEnd();
});

feed().addEventListener("scroll", ({ target }) => {
  if (target.clientHeight > 50) following = target.scrollHeight - target.scrollTop - target.clientHeight < 60;
});

document.addEventListener("tableside:tab", ({ detail }) => {
  if (detail === "talk") delete talkTab.dataset.unread;
  scrollToEnd();
});
