// Pan and zoom. The server always sends the whole table, so the view is put back after every update.
// A view is its centre, and the `span` of table across the shorter side of the map.
import { layOutLabels } from "../../games/skirmish/labels.js";
import { map } from "../../games/skirmish/shapes.js";

const MARGIN = 8;
const CLOSEST = 160;
const GLIDE_MS = 300;
const MOST_MM_PER_PX = 2.3;
const laptop = matchMedia("(min-width: 900px) and (min-height: 501px)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let view = null;
let destination = null;
let zoomedByPlayer = false;

const tableSize = () => Number(map().dataset.size);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const whole = () => ({ x: tableSize() / 2, y: tableSize() / 2, span: tableSize() + 2 * MARGIN });
const current = () => view ?? whole();
const pixels = () => [map().parentElement.clientWidth, map().parentElement.clientHeight];
const shortSide = () => Math.min(...pixels()) || 1;
// Whether the whole table would be too small to play on.
export const isSmall = () => !laptop.matches && whole().span / shortSide() > MOST_MM_PER_PX;
export const mmPerPixel = () => current().span / shortSide();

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

export function keepView() {
  if (!map()) return;
  const { x, y, span } = current();
  const box = `${x - span / 2} ${y - span / 2} ${span} ${span}`;
  if (map().getAttribute("viewBox") !== box) map().setAttribute("viewBox", box);
}

export function restore() {
  if (!map()?.parentElement.clientWidth) return;
  // The map may have changed its shape.
  view &&= isSmall() || zoomedByPlayer ? keptOnTable(view) : null;
  keepView();
  map().closest(".stage").style.setProperty("--mm-per-px", mmPerPixel());
  layOutLabels(inSight(current()), mmPerPixel());
}

function keptOnTable({ x, y, span: wanted }) {
  const span = clamp(wanted, CLOSEST, whole().span);
  const [across, down] = pixels().map((side) => Math.max(0, whole().span - (span * side) / shortSide()) / 2);
  const middle = tableSize() / 2;
  return { x: clamp(x, middle - across, middle + across), y: clamp(y, middle - down, middle + down), span };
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
  cutTo({ x: x - dx * mmPerPixel(), y: y - dy * mmPerPixel(), span });
}

export function zoom(factor, about) {
  const { x, y, span } = current();
  const [ax, ay] = about ?? [x, y];
  zoomedByPlayer = true;
  const share = clamp(span / factor, CLOSEST, whole().span) / span;
  cutTo({ x: ax + (x - ax) * share, y: ay + (y - ay) * share, span: span * share });
}

// The nearest view to `from` that has the places in it, with `room` around each.
function holding(places, room, from) {
  const extents = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const low = Math.max(Math.min(...values) - room, -MARGIN);
    const high = Math.min(Math.max(...values) + room, tableSize() + MARGIN);
    return { low, high, stretch: pixels()[axis] / shortSide() };
  });
  const span = Math.max(from.span, ...extents.map(({ low, high, stretch }) => (high - low) / stretch));
  const [x, y] = extents.map(({ low, high, stretch }, axis) => {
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
export function includeAtOnce(places, room) {
  cutTo(holding(places, room, destination ?? current()));
}

// A small map closes in on places. A large one shows the whole table, or keeps the player's zoom if it can.
export function closeIn(places, room) {
  if (!isSmall() || map().closest(".on-tv")) return include(places, room);
  glideTo(holding(places, room, { x: places[0][0], y: places[0][1], span: CLOSEST }));
}
