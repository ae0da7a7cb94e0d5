// Puts each piece's label where it overlaps no other label and no base, and leaves out those that have no room.
import { unitsPerPixel } from "../../js/map/camera.js";
import { map, numbers, placeOf } from "../../js/map/drawing.js";
import { pieces } from "./shapes.js";

const LINE_PX = 14;
const GAP_PX = 2;
const DRONE_RADIUS = 14;
const ESSENTIAL = ".acting, [data-local-picked]";
// Below, above, to each side, and then the corners.
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
let featured = [];

// These pieces keep their labels too, as the acting one and its target do.
export function feature(ids) {
  featured = ids;
}

const around = ([x, y], across, down) => ({
  left: x - across,
  right: x + across,
  top: y - down,
  bottom: y + down,
});
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

function labelOf(piece, mmPerPixel) {
  const text = piece.querySelector("text");
  const at = placeOf(piece);
  const radius = Number(piece.dataset.radius);
  const across = text.getComputedTextLength() / 2 + GAP_PX * mmPerPixel;
  const down = (LINE_PX * mmPerPixel) / 2;
  const options = SIDES.map(([dx, dy]) => {
    const clear = dx && dy ? 0.75 * radius : radius + 1;
    const offset = [dx * (clear + across), dy * (clear + down)];
    return { offset, ...around([at[0] + offset[0], at[1] + offset[1]], across, down) };
  });
  const essential = piece.matches(ESSENTIAL) || featured.includes(piece.id);
  const urgency = 4 * essential + 2 * piece.matches(".unit") + piece.matches("[data-local-legal]");
  // The square is a little smaller than the base, which is round.
  return { text, options, essential, urgency, base: around(at, 0.7 * radius, 0.7 * radius) };
}

function layOutLabels(sight, mmPerPixel) {
  const labels = pieces().map((piece) => labelOf(piece, mmPerPixel));
  const drones = [...map().querySelectorAll("[data-over]")].map(({ dataset }) => numbers(dataset.over));
  const solids = [
    ...labels.map(({ base }) => base),
    ...drones.map((at) => around(at, DRONE_RADIUS, DRONE_RADIUS)),
  ];
  const taken = [];
  for (const { text, options, essential, base } of labels.sort((a, b) => b.urgency - a.urgency)) {
    const free = options.filter((box) => within(box, sight) && !taken.some((other) => overlap(box, other)));
    const clear = free.find((box) => !solids.some((solid) => overlap(box, solid)));
    const box = overlap(base, sight) && (clear ?? (essential && free[0]));
    text.toggleAttribute("data-local-crowded-out", !box);
    if (!box) continue;
    taken.push(box);
    const attributes = { x: box.offset[0], y: box.offset[1], dy: "0.36em" };
    for (const [name, value] of Object.entries(attributes)) text.setAttribute(name, value);
  }
}

document.addEventListener("tableside:camera", ({ detail }) => layOutLabels(detail, unitsPerPixel()));
