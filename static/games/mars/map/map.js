// Joins the map's tools to the gestures and the camera.
import * as camera from "../../../js/map/camera.js";
import { map, placeOf, typed } from "../../../js/map/drawing.js";
import { watchGestures } from "../../../js/map/gestures.js";
import { measured, Ruler } from "../../../js/map/ruler.js";
import { onUpdate } from "../../../js/updates.js";
import { _ } from "../../../js/words.js";
import { formNamed, send } from "../requests.js";
import { makeRoom } from "./crowding.js";
import { note, redraw, sketch, wipe } from "./sketch.js";
import { box, brush, eraser, fog, pen } from "./strokes.js";
import { ARROWS, inFeet, moving, showChoice, showPlan } from "./tokens.js";

const TOKEN_PX = 36;
const SMALLEST_TOKEN = 30;
const ROOM_AROUND_A_FIGHT = 150;
const PAN_PX = 60;
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit" };

const ruler = new Ruler();
const showRuler = () => sketch("ruler", ruler.ends ? measured(ruler.ends, inFeet) : []);

const measuring = {
  tap(event) {
    ruler.tap(event);
    showRuler();
    return true;
  },
  drag(...stretch) {
    ruler.drag(...stretch);
    showRuler();
  },
  leave() {
    ruler.ends = null;
    showRuler();
  },
};

const pinging = {
  drag: moving.drag,
  tap: (event) => Boolean(send("ping", { at: typed(camera.onTable(event)) })),
};

const TOOLS = {
  move: moving,
  ruler: measuring,
  ping: pinging,
  draw: pen,
  erase: eraser,
  brush,
  box,
};
const NOTES = {
  ruler: _("Drag, or tap two places, to measure."),
  ping: _("Tap a place to show it to everyone."),
  draw: _("Draw with one finger. Two move the map."),
  erase: _("Tap or swipe over lines to erase them."),
  reveal: _("Drag over what the players may see."),
  cover: _("Drag over what the players may not see."),
};

let tool = "move";
let wholeMapAsked = false;
let shown = "";
let fighters = 0;

const isFogging = () => tool === "brush" || tool === "box";

function askAboutTheWholeMap() {
  const reveals = fog.change === "reveal";
  const confirm = () => {
    send("fog", { ...fog, shape: "all", path: "0,0" });
    take(tool);
  };
  note(reveals ? _("Reveal the whole map?") : _("Cover the whole map?"), [
    [reveals ? _("Reveal it") : _("Cover it"), confirm],
    [_("Cancel"), () => take(tool)],
  ]);
}

function showTool() {
  map().closest(".stage").dataset.localTool = isFogging() ? "fog" : tool;
  for (const button of document.querySelectorAll("[data-tool]")) {
    const name = button.dataset.tool;
    if (name in TOOLS || name in NOTES)
      button.setAttribute("aria-pressed", name === tool || name === fog.change);
  }
  if (tool === "move") showChoice();
  else if (wholeMapAsked) askAboutTheWholeMap();
  else note(NOTES[isFogging() ? fog.change : tool]);
}

function take(next) {
  if (next !== tool) TOOLS[tool].leave?.();
  tool = next;
  wholeMapAsked = false;
  showTool();
}

function press(name) {
  if (camera.press(name)) return;
  if (name === "reveal" || name === "cover") fog.change = name;
  take({ fog: "brush", done: "move" }[name] ?? (name in TOOLS ? name : tool));
  wholeMapAsked = name === "all";
  showTool();
}

// No tool is carried over to another map, or from the bench to the table, where a stray stroke would be seen.
function startAfreshOnAnotherMap() {
  const now = [map().dataset.name, formNamed("draw")?.dataset.about, Boolean(map().closest(".bench"))].join();
  if (now === shown) return;
  shown = now;
  fighters = 0;
  wipe();
  document.getElementById("last-picture").replaceChildren();
  take("move");
  camera.fit();
}

function closeInOnAFight() {
  const places = [...map().querySelectorAll(".token.fighting")].map(placeOf);
  if (places.length > fighters) camera.zoomTo(places, ROOM_AROUND_A_FIGHT);
  else if (fighters && !places.length) camera.fit();
  fighters = places.length;
}

function refresh() {
  if (!map()) shown = "";
  if (!camera.isInSight()) return;
  startAfreshOnAnotherMap();
  camera.restore();
  closeInOnAFight();
  showTool();
  showPlan();
  redraw();
}

watchGestures({
  tap: (event) => TOOLS[tool].tap(event),
  drag: (...stretch) => TOOLS[tool].drag(...stretch),
  lift: (completed) => TOOLS[tool].lift?.(completed),
});

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-tool]")?.dataset.tool;
  if (name) press(name);
});

document.addEventListener("keydown", (event) => {
  if (
    event.target !== map() ||
    !(event.key in ARROWS || event.key in ZOOM_KEYS) ||
    event.ctrlKey ||
    event.metaKey
  )
    return;
  event.preventDefault();
  if (event.key in ZOOM_KEYS) camera.press(ZOOM_KEYS[event.key]);
  else camera.pan(...ARROWS[event.key].map((way) => -way * PAN_PX));
});

// A token is never smaller than a fingertip, and grows to fill a square.
document.addEventListener("tableside:camera", () => {
  const trueSize = Math.max(Number(map().dataset.square), SMALLEST_TOKEN) / TOKEN_PX;
  const scale = Math.min(Math.max(camera.unitsPerPixel(), trueSize), 2 * camera.unitsPerPixel());
  map().closest(".stage").style.setProperty("--token-scale", scale);
  makeRoom(scale);
});

document.addEventListener("tableside:beat", ({ detail: beat }) => {
  if (camera.isInSight()) camera.followBeat(beat, TOKEN_PX * camera.unitsPerPixel());
});

// The picture that has loaded lies under the next, which would otherwise blink as the fog changes.
document.addEventListener(
  "load",
  ({ target }) => {
    if (target.id !== "map-picture") return;
    const copy = target.cloneNode();
    copy.removeAttribute("id");
    document.getElementById("last-picture").replaceChildren(copy);
  },
  true,
);

for (const type of ["change", "toggle"]) document.addEventListener(type, () => map() && showPlan(), true);
document.addEventListener("tableside:tab", refresh);

const resizes = new ResizeObserver(refresh);
onUpdate(() => {
  resizes.disconnect();
  if (map()) resizes.observe(map().parentElement);
  refresh();
});
