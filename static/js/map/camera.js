// Pan and zoom. The server always sends the whole map, so the view is put back after every update.
// A view is its centre, and the `span` of map across the shorter side of its box.
// The map's data-closest is the least span. Beyond data-coarsest units to a pixel, it is too small to play on whole.
import { centreOf } from "../beats/geometry.js";
import { clamp, map, numbers, sizeOfMap } from "./drawing.js";

const MARGIN = 0.009; // of the map's longer side
const GLIDE_MS = 300;
const ZOOM_STEP = 1.5;
const laptop = matchMedia("(min-width: 900px) and (min-height: 501px)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let view = null;
let destination = null;
let zoomedByPlayer = false;
let together = [];

const margin = () => Math.round(MARGIN * Math.max(...sizeOfMap()));
const closest = () => Math.min(Number(map().dataset.closest), whole().span);
const current = () => view ?? whole();
const pixels = () => [map().parentElement.clientWidth, map().parentElement.clientHeight];
const shortSide = () => Math.min(...pixels()) || 1;
// How many times the short side each side of the box is.
const stretches = () => pixels().map((side) => side / shortSide() || 1);
const extents = () => sizeOfMap().map((side) => side + 2 * margin());
export const isInSight = () => Boolean(map()?.parentElement.clientWidth);
export const isSmall = () => !laptop.matches && whole().span / shortSide() > Number(map().dataset.coarsest);
export const unitsPerPixel = () => current().span / shortSide();
export const middle = () => [current().x, current().y];

function whole() {
  const [x, y] = sizeOfMap().map((side) => side / 2);
  return { x, y, span: Math.max(...extents().map((extent, axis) => extent / stretches()[axis])) };
}

function inSight({ x, y, span }) {
  const [across, down] = pixels().map((side) => (span * side) / shortSide() / 2);
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

// It is measured from the box, which is right on an enlarged TV too.
export function onTable({ clientX, clientY }) {
  const box = map().parentElement.getBoundingClientRect();
  const { left, right, top } = inSight(current());
  const scale = (right - left) / box.width;
  return [left + (clientX - box.x) * scale, top + (clientY - box.y) * scale];
}

function keepView() {
  if (!map()) return;
  const { x, y, span } = current();
  const box = `${x - span / 2} ${y - span / 2} ${span} ${span}`;
  if (map().getAttribute("viewBox") !== box) map().setAttribute("viewBox", box);
}

// It fires "tableside:camera" with the part of the map that is in sight.
export function restore() {
  if (!isInSight()) return;
  // The map may have changed its shape.
  view &&= isSmall() || zoomedByPlayer ? keptOnTable(view) : null;
  keepView();
  map().closest(".stage").style.setProperty("--units-per-px", unitsPerPixel());
  document.dispatchEvent(new CustomEvent("tableside:camera", { detail: inSight(current()) }));
}

function keptOnTable({ x, y, span: wanted }) {
  const span = clamp(wanted, closest(), whole().span);
  const [across, down] = extents().map((extent, axis) => Math.max(0, extent - span * stretches()[axis]) / 2);
  const centre = whole();
  return {
    x: clamp(x, centre.x - across, centre.x + across),
    y: clamp(y, centre.y - down, centre.y + down),
    span,
  };
}

function cutTo(wanted) {
  destination = null;
  view = keptOnTable(wanted);
  restore();
}

function glideTo(wanted) {
  if (reducedMotion.matches) return cutTo(wanted);
  const [from, to] = [current(), keptOnTable(wanted)];
  const start = performance.now();
  const frame = () => {
    if (destination !== to || !map()) return;
    const share = Math.min((performance.now() - start) / GLIDE_MS, 1);
    if (share === 1) return cutTo(to);
    const part = (key) => from[key] + (to[key] - from[key]) * share * (2 - share);
    view = { x: part("x"), y: part("y"), span: part("span") };
    restore();
    requestAnimationFrame(frame);
  };
  destination = to;
  frame();
}

export function fit() {
  zoomedByPlayer = false;
  cutTo(whole());
}

export function pan(dx, dy) {
  const { x, y, span } = current();
  cutTo({ x: x - dx * unitsPerPixel(), y: y - dy * unitsPerPixel(), span });
}

export function zoom(factor, about) {
  const { x, y, span } = current();
  const [ax, ay] = about ?? [x, y];
  zoomedByPlayer = true;
  const share = clamp(span / factor, closest(), whole().span) / span;
  cutTo({ x: ax + (x - ax) * share, y: ay + (y - ay) * share, span: span * share });
}

// The nearest view to `from` that has the places in it, with `room` around each.
function holding(places, room, from) {
  const bounds = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const low = Math.max(Math.min(...values) - room, -margin());
    const high = Math.min(Math.max(...values) + room, sizeOfMap()[axis] + margin());
    return { low, high, stretch: stretches()[axis] };
  });
  const span = Math.max(from.span, ...bounds.map(({ low, high, stretch }) => (high - low) / stretch));
  const [x, y] = bounds.map(({ low, high, stretch }, axis) => {
    const half = (span * stretch) / 2;
    return clamp(axis ? from.y : from.x, high - half, low + half);
  });
  return { x, y, span };
}

// Moves no further than it must to bring places into view.
export function include(places, room) {
  glideTo(holding(places, room, destination ?? current()));
}

// The same at once, since a beat is measured on the screen as it starts.
function includeAtOnce(places, room) {
  cutTo(holding(places, room, destination ?? current()));
}

// A small map closes in on places. A large one shows the whole table, or keeps the player's zoom if it can.
export function closeIn(places, room) {
  if (!isSmall() || map().closest(".on-tv")) return include(places, room);
  glideTo(holding(places, room, { x: places[0][0], y: places[0][1], span: closest() }));
}

// Goes to places however large the map, and stays as if the player had zoomed there.
export function zoomTo(places, room) {
  zoomedByPlayer = true;
  glideTo(holding(places, room, { x: places[0][0], y: places[0][1], span: closest() }));
}

// For the buttons "in", "out" and "fit". It says whether the name is one of those.
export function press(button) {
  const act = { in: () => zoom(ZOOM_STEP), out: () => zoom(1 / ZOOM_STEP), fit }[button];
  act?.();
  return Boolean(act);
}

// A beat names a point of the map, or a piece, which may have moved since the map was drawn.
function locate(name) {
  if (name.includes(",")) return [numbers(name)];
  const piece = name && document.getElementById(name);
  if (!piece || !map().contains(piece)) return [];
  const { x, y } = centreOf(piece);
  return [onTable({ clientX: x, clientY: y })];
}

export function followBeat({ kind, piece, places }, room) {
  const shown = [piece, ...places].flatMap(locate);
  if (!shown.length) return;
  // Beats of one kind may play together, and so must share the view.
  together = [...together, ...shown];
  includeAtOnce(together, room);
  queueMicrotask(() => {
    together = [];
    // A piece that has just appeared may have a label to place.
    if (kind === "appears") restore();
  });
}

new MutationObserver(keepView).observe(document.body, { subtree: true, attributeFilter: ["viewBox"] });
