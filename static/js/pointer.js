// The ring with which a lesson points at the next thing to tap. It follows whatever the learner does.
import { centreOf, pointOnMap } from "./beats/geometry.js";
import { isPlaying } from "./beats/player.js";
import { fieldsOf, isChoice, valuesOf } from "./controls.js";
import { piecesFor } from "./picks.js";

const FOLLOWS_EVERY_MS = 120;
const LEAST_PX = 44;

const ring = Object.assign(document.createElement("div"), { className: "pointer" });
let task = null;
let tapsMade = 0;
let pointedAt = null;
let following = 0;

// `wanted` is { form, values, taps }, or nothing.
export function pointOut(wanted) {
  task = wanted;
  tapsMade = 0;
  pointedAt = null;
  clearInterval(following);
  if (task) following = setInterval(follow, FOLLOWS_EVERY_MS);
  follow();
}

// The first option, tick box or number that is not yet as it should be.
function firstAmiss(isOfInterest) {
  for (const [name, parts] of fieldsOf(task.form)) {
    const wanted = task.values[name];
    if (!wanted || !parts.length || !isOfInterest(parts[0])) continue;
    const given = valuesOf(parts);
    if (!isChoice(parts[0])) {
      if (given[0] !== wanted[0]) return parts[0];
      continue;
    }
    const missing = parts.find((part) => wanted.includes(part.value) && !given.includes(part.value));
    const surplus = parts.find((part) => given.includes(part.value) && !wanted.includes(part.value));
    if (missing || surplus) return missing ?? surplus;
  }
  return null;
}

const isShown = (element) => element.getClientRects().length > 0;

function wayToChoose(part) {
  const putAway = part.closest(".on-board:not([data-local-listed])");
  const piece = piecesFor(part).find((one) => isShown(one) && (putAway || one.closest("[data-board]")));
  return piece ?? putAway?.querySelector("[data-list]") ?? part.closest("label") ?? part;
}

function sendButton() {
  const sends = (button) => task.values[button.name]?.includes(button.value);
  return [...task.form.querySelectorAll("button")].find(sends) ?? task.form.querySelector(".send .primary");
}

// Or else the tab or the fold that must be opened first.
function wayTo(element) {
  const pane = element.closest("[data-pane]:not([data-local-shown])");
  if (pane) return document.querySelector(`[data-tab="${pane.dataset.pane}"]`);
  let closed = null;
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    if (!fold.open) closed = fold;
  }
  return closed?.querySelector("summary") ?? element;
}

// An element, or the name of a point on the map.
function nextTap() {
  const place = task.taps[tapsMade];
  if (!place) {
    const amiss = firstAmiss((part) => isChoice(part) || part.type === "number");
    return wayTo(amiss ? wayToChoose(amiss) : sendButton());
  }
  const piece = document.getElementById(place);
  const board = document.querySelector("[data-board]");
  return piece || wayTo(board) !== board ? wayTo(piece ?? board) : place;
}

function boxOf(target) {
  const isPoint = typeof target === "string";
  const isPiece = isPoint || target.matches("g[transform]");
  const { width, height } = isPiece ? { width: 0, height: 0 } : target.getBoundingClientRect();
  const { x, y } = isPoint ? pointOnMap(document.querySelector("[data-board]"), target) : centreOf(target);
  return { x, y, width: Math.max(width + 6, LEAST_PX), height: Math.max(height + 6, LEAST_PX) };
}

function follow() {
  const isBusy = isPlaying() || document.querySelector("[data-local-sending]");
  if (!task?.form.isConnected || isBusy) return ring.remove();
  const target = nextTap();
  if (target !== pointedAt) target.scrollIntoView?.({ block: "nearest", inline: "nearest" });
  pointedAt = target;
  const { x, y, width, height } = boxOf(target);
  const box = { left: x - width / 2, top: y - height / 2, width, height };
  for (const [side, pixels] of Object.entries(box)) ring.style[side] = `${pixels}px`;
  if (!ring.isConnected) document.body.append(ring);
}

function isInRing({ clientX, clientY }) {
  const { left, right, top, bottom } = ring.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

// A game's own scripts keep what has been tapped so far, so the ring counts the taps for itself.
function countTap(event) {
  const place = task?.taps[tapsMade];
  if (!task?.taps.length || !ring.isConnected) return;
  const isAtPlace = place && (pointedAt === place || pointedAt.id === place);
  if (isAtPlace && isInRing(event)) tapsMade += 1;
  else if (!isInRing(event) && event.target.closest("[data-board]")) tapsMade = 0;
}

addEventListener("pointerup", countTap, true);
for (const type of ["click", "change", "toggle"])
  addEventListener(type, () => task && setTimeout(follow), true);
