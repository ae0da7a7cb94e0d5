// Pan and zoom. The server always sends the whole table, so the view is put back after every update.
export const map = () => document.getElementById("map");

const MARGIN = 20;
const CLOSEST = 160;
const READABLE_MM_PER_PX = 2;
let view = null;

const tableSize = () => Number(map().dataset.size);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const whole = () => ({ x: tableSize() / 2, y: tableSize() / 2, span: tableSize() + 2 * MARGIN });
const shortSide = () => Math.min(map().clientWidth, map().clientHeight) || 1;
export const mmPerPixel = () => (view ?? whole()).span / shortSide();

export function onTable({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map().getScreenCTM().inverse());
  return [x, y];
}

export function restore() {
  if (!map()) return;
  const { x, y, span } = view ?? whole();
  const box = `${x - span / 2} ${y - span / 2} ${span} ${span}`;
  if (map().getAttribute("viewBox") !== box) map().setAttribute("viewBox", box);
  map().closest(".stage").style.setProperty("--mm-per-px", Math.min(mmPerPixel(), 3).toFixed(2));
}

function look(x, y, wanted) {
  const span = clamp(wanted, CLOSEST, whole().span);
  const within = (centre, pixels) => {
    const slack = Math.max(0, whole().span - (span * pixels) / shortSide()) / 2;
    return clamp(centre, tableSize() / 2 - slack, tableSize() / 2 + slack);
  };
  view = { x: within(x, map().clientWidth), y: within(y, map().clientHeight), span };
  restore();
}

export function fit() {
  view = null;
  restore();
}

export function pan(dx, dy) {
  const { x, y, span } = view ?? whole();
  look(x - dx * mmPerPixel(), y - dy * mmPerPixel(), span);
}

export function zoom(factor, about) {
  const { x, y, span } = view ?? whole();
  const [ax, ay] = about ?? [x, y];
  const share = clamp(span / factor, CLOSEST, whole().span) / span;
  look(ax + (x - ax) * share, ay + (y - ay) * share, span * share);
}

// Brings places into view. A small screen also closes in on them; a large one keeps the player's zoom.
export function follow(places, around) {
  const small = whole().span / shortSide() > READABLE_MM_PER_PX;
  if (!map().clientWidth || (!small && !view)) return;
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  const extent = Math.max(...[xs, ys].map((values) => Math.max(...values) - Math.min(...values)));
  look(middle(xs), middle(ys), small ? Math.max(2 * around, extent + around / 2) : view.span);
}
