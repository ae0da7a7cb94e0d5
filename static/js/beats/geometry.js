// Where things are on the screen. It is measured, since a map may be zoomed and a TV enlarged.
const SVG = "http://www.w3.org/2000/svg";
const PROBE = 100;

export const isDrawn = (element) => element instanceof SVGElement && Boolean(element.ownerSVGElement);

// The screen position of an element's own origin, and how many pixels one of its units takes.
// Firefox 115 leaves CSS transforms out of getScreenCTM, so a drawing is measured with a probe.
export function frameOf(element) {
  if (!(element instanceof SVGElement)) {
    const { x, y, width } = element.getBoundingClientRect();
    return { x, y, scale: element.offsetWidth ? width / element.offsetWidth : 1 };
  }
  const probe = element.appendChild(document.createElementNS(SVG, "rect"));
  for (const side of ["width", "height"]) probe.setAttribute(side, PROBE);
  probe.style.stroke = "none";
  const { x, y, width } = probe.getBoundingClientRect();
  probe.remove();
  return { x, y, scale: width / PROBE || 1 };
}

// A drawn piece stands on its origin, whatever labels hang from it.
export function centreOf(element) {
  if (element.matches("g[transform]")) return frameOf(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// The screen position of "x,y" in the coordinates of the board's map, if it has one.
export function pointOnMap(board, point) {
  const layer = board.querySelector("g[data-holds]");
  if (!layer) return null;
  const map = frameOf(layer);
  const [x, y] = point.split(",");
  return { x: map.x + x * map.scale, y: map.y + y * map.scale };
}

// The point that is `share` of the way along a path.
export function along(path, share) {
  const legs = path.slice(1).map((end, leg) => Math.hypot(end.x - path[leg].x, end.y - path[leg].y));
  let left = share * legs.reduce((sum, length) => sum + length, 0);
  for (const [leg, length] of legs.entries()) {
    if (left < length) {
      const [from, to] = path.slice(leg);
      return { x: from.x + ((to.x - from.x) * left) / length, y: from.y + ((to.y - from.y) * left) / length };
    }
    left -= length;
  }
  return path.at(-1);
}
