// The board's one map, and what scripts draw over it. Its data-size is its width and height in its own units.
export const map = () => document.getElementById("map");

export const numbers = (text) => text.split(",").map(Number);
export const placeOf = (piece) => numbers(piece.dataset.at);
export const sizeOfMap = () => numbers(map().dataset.size);
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const withinMap = (place) => place.map((value, axis) => clamp(value, 0, sizeOfMap()[axis]));

// As a form takes it: ten of the map's units make one that is typed.
export const typed = (place) =>
  withinMap(place)
    .map((value) => Math.round(value) / 10)
    .join(",");

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const circle = (name, [cx, cy], r) => shape("circle", { class: name, cx, cy, r });
