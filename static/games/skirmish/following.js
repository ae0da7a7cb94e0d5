// The camera goes to the action once for each new thing that happens, and is otherwise the player's.
import { centreOf } from "../../js/beats/geometry.js";
import * as camera from "../../js/map/camera.js";
import { feature } from "./labels.js";
import { openForm, verdict } from "./plotting.js";
import { map, numbers, pieces, placeOf, places } from "./shapes.js";

const ROOM = 45;
const ROOM_TO_CHOOSE = 150;
let followed = "";
let weighed = "";
let together = [];

// The acting combatant with all that it could reach or attack, or else those of whom one is to be chosen.
function subject() {
  const lit = pieces(".unit[data-local-legal]").map(placeOf);
  const [acting] = pieces(".acting").map(placeOf);
  if (!acting) return { shown: lit, room: ROOM_TO_CHOOSE };
  const move = Number(map().dataset.move);
  const reach = [-move, move].map((far) => acting.map((value) => value + far));
  return { shown: [acting, ...reach, ...lit], room: ROOM };
}

function followVerdict() {
  const { aim = "", route = "" } = verdict() ?? {};
  const shapes = `${aim} ${route}`.trim();
  if (shapes && shapes !== weighed) camera.include(places(shapes), ROOM);
  weighed = shapes;
}

export function followTheAction() {
  if (!map().parentElement.clientWidth) return;
  const over = Boolean(map().closest(".over"));
  const placing = Boolean(openForm()?.elements.at);
  const { shown, room } = subject();
  const now = over ? "over" : `${shown} ${camera.isSmall()}`;
  if (now !== followed && over) camera.fit();
  else if (now !== followed && shown.length && !placing) camera.closeIn(shown, room);
  followed = now;
  followVerdict();
}

// A beat names a point of the table, or a piece, which may have moved since the map was drawn.
function locate(name) {
  if (name.includes(",")) return [numbers(name)];
  const piece = name && document.getElementById(name);
  if (!piece) return [];
  const { x, y } = centreOf(piece);
  return [camera.onTable({ clientX: x, clientY: y })];
}

document.addEventListener("tableside:beat", ({ detail: { kind, piece, places: others } }) => {
  if (!map()?.parentElement.clientWidth) return;
  const names = [piece, ...others];
  const shown = names.flatMap(locate);
  if (!shown.length) return;
  // Beats of one kind may play together, and so must share the view.
  together = [...together, ...shown];
  if (kind === "shoots" || kind === "strikes") feature(names);
  camera.includeAtOnce(together, ROOM);
  queueMicrotask(() => {
    together = [];
    // A piece that has just appeared has a label to place.
    if (kind === "appears") camera.restore();
  });
});
