// The pen, the eraser and the fog's brush and box: drawn as the finger moves, and sent when it lifts.
import { onTable, unitsPerPixel } from "../../../js/map/camera.js";
import { distance, shape, typed, withinMap } from "../../../js/map/drawing.js";
import { send } from "../requests.js";
import { sketch } from "./sketch.js";

const MOST_POINTS = 80;
const BRUSH_PX = 44;
const PEN_STEP_PX = 5;
const LONGEST_BRUSH_FEET = 3000;

const pathOf = (points) => points.map(typed).join(";");

// A long stroke goes in parts, each of which begins where the last one ended.
function inParts(points) {
  const count = Math.max(Math.ceil((points.length - 1) / (MOST_POINTS - 1)), 1);
  return Array.from({ length: count }, (_none, part) =>
    points.slice(part * (MOST_POINTS - 1)).slice(0, MOST_POINTS),
  );
}

// `drawn` gives the shape for the points so far, and `sent` sends them. The shape stays until they have landed.
function stroke({ stepPx, drawn, sent }) {
  let points = [];
  const add = (event) => {
    const place = withinMap(onTable(event));
    const isNear = points.length > 1 && distance(points.at(-2), place) < stepPx * unitsPerPixel();
    points = [...(isNear ? points.slice(0, -1) : points), place];
  };
  const lift = async (completed) => {
    const name = Symbol();
    sketch("stroke");
    if (!completed) return;
    sketch(name, [drawn(points)]);
    await sent(points);
    sketch(name);
  };
  return {
    lift,
    tap(event) {
      points = [withinMap(onTable(event))];
      lift(true);
      return true;
    },
    drag(from, to, isFirst) {
      if (isFirst) points = [withinMap(onTable(from))];
      add(to);
      sketch("stroke", [drawn(points)]);
    },
  };
}

const line = (name, points, more = {}) =>
  shape("polyline", { class: name, points: [points[0], ...points].join(" "), ...more });
const sendEach = (points, request) => Promise.all(inParts(points).map((part) => request(pathOf(part))));

export const pen = stroke({
  stepPx: 2 * PEN_STEP_PX,
  drawn: (points) => line("pen", points),
  sent: (points) => sendEach(points, (path) => send("draw", { path })),
});

export const eraser = stroke({
  stepPx: BRUSH_PX / 4,
  drawn: (points) => line("brush", points, { "stroke-width": (BRUSH_PX / 3) * unitsPerPixel() }),
  sent: (points) => sendEach(points, (at) => send("erase", { at, all: false })),
});

// `change` is "reveal" or "cover".
export const fog = { change: "reveal" };

const brushFeet = () =>
  Math.min(Math.max(Math.round((BRUSH_PX * unitsPerPixel()) / 10), 1), LONGEST_BRUSH_FEET);

export const brush = stroke({
  stepPx: BRUSH_PX / 2,
  drawn: (points) => line(`brush ${fog.change}`, points, { "stroke-width": brushFeet() * 10 }),
  sent: (points) =>
    sendEach(points, (path) => send("fog", { ...fog, shape: "brush", path, brush: brushFeet() })),
});

function rectangle(points) {
  const [[left, top], [right, bottom]] = [points[0], points.at(-1)];
  return shape("path", { class: `box ${fog.change}`, d: `M${left} ${top}H${right}V${bottom}H${left}z` });
}

export const box = {
  ...stroke({
    stepPx: Number.POSITIVE_INFINITY,
    drawn: rectangle,
    sent: (points) => send("fog", { ...fog, shape: "box", path: pathOf([points[0], points.at(-1)]) }),
  }),
  tap: () => false,
};
