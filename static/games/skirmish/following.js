// The camera goes to the action once for each new thing that happens, and is otherwise the player's.
import * as camera from "../../js/map/camera.js";
import { feature } from "./labels.js";
import { openForm, verdict } from "./plotting.js";
import { map, placeOf } from "../../js/map/drawing.js";
import { pieces, places } from "./shapes.js";

const ROOM = 45;
const ROOM_TO_CHOOSE = 150;
let followed = "";
let weighed = "";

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
  if (!camera.isInSight()) return;
  const over = Boolean(map().closest(".over"));
  const placing = Boolean(openForm()?.elements.at);
  const { shown, room } = subject();
  const now = over ? "over" : `${shown} ${camera.isSmall()}`;
  if (now !== followed && over) camera.fit();
  else if (now !== followed && shown.length && !placing) camera.closeIn(shown, room);
  followed = now;
  followVerdict();
}

document.addEventListener("tableside:beat", ({ detail: beat }) => {
  if (!camera.isInSight()) return;
  if (beat.kind === "shoots" || beat.kind === "strikes") feature([beat.piece, ...beat.places]);
  camera.followBeat(beat, ROOM);
});
