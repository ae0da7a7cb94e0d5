// The map, and how places are written in its attributes. One unit is one millimetre of the table.
export const map = () => document.getElementById("map");

export const numbers = (text) => text.split(",").map(Number);
export const places = (text) => text.trim().split(/\s+/).filter(Boolean).map(numbers);
export const placeOf = (piece) => numbers(piece.dataset.at);

// Combatants and objectives, without the copy that follows a dragging finger.
export const pieces = (selector = "*") =>
  [...map().querySelectorAll("[data-at][id]")].filter((piece) => piece.matches(selector));
