// How places are written in the map's attributes. One unit is one millimetre of the table.
import { map, numbers } from "../../js/map/drawing.js";

export const places = (text) => text.trim().split(/\s+/).filter(Boolean).map(numbers);

// Combatants and objectives, without the copy that follows a dragging finger.
export const pieces = (selector = "*") =>
  [...map().querySelectorAll("[data-at][id]")].filter((piece) => piece.matches(selector));
