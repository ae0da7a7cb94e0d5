// What the browser draws over the map: reach, sight, the ruler and the shapes in the server's verdict.
import { _ } from "../../js/words.js";
import { circle, map, numbers, placeOf, shape } from "../../js/map/drawing.js";
import { measured } from "../../js/map/ruler.js";
import { places } from "./shapes.js";

const FAR = 4000;

const inCentimetres = (length) => _("{distance} cm", { distance: Number(length.toFixed(1)) });

function shadows(eye) {
  const away = (place) => {
    const far = Math.hypot(place[0] - eye[0], place[1] - eye[1]) || 1;
    return place.map((value, axis) => value + ((value - eye[axis]) * FAR) / far);
  };
  return [...map().querySelectorAll(".wall .top")].flatMap((wall) =>
    places(wall.getAttribute("points")).map((a, n, corners) => {
      const b = corners[(n + 1) % corners.length];
      const between = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
      return shape("polygon", { points: [a, b, away(b), away(between), away(a)].join(" ") });
    }),
  );
}

function sightFrom(unit, eye) {
  const { reach, radius } = unit.dataset;
  const range = Number(reach) ? [circle("weapon-range", eye, Number(reach) + Number(radius))] : [];
  return [shape("g", { class: "unseen" }, ...shadows(eye)), ...range];
}

// `tapped` is a place whose verdict has not come yet.
export function draw({ looker, mover, verdict = {}, ruler, tapped }) {
  const ghost = verdict.ghost ? numbers(verdict.ghost) : null;
  const under = [];
  const over = [];
  if (looker)
    under.push(
      ...sightFrom(looker, ghost && looker.matches(".acting") ? ghost.slice(0, 2) : placeOf(looker)),
    );
  if (mover) under.push(circle("move-range", placeOf(mover), map().dataset.move));
  if (tapped) over.push(circle("ghost", tapped, 8));
  if (verdict.route) over.push(shape("polyline", { class: "route", points: verdict.route }));
  if (verdict.aim) over.push(shape("polyline", { class: "aim", points: verdict.aim }));
  if (verdict.outline) over.push(shape("polygon", { class: "ghost", points: verdict.outline }));
  if (ghost) over.push(circle("ghost", ghost, ghost[2]));
  if (ruler) over.push(...measured(ruler, inCentimetres));
  document.getElementById("underlay").replaceChildren(...under);
  document.getElementById("topmost").replaceChildren(...over);
}
