// Joins the map's gestures and tools to the forms, the camera and what is drawn over the table.
import { onUpdate } from "../../js/updates.js";
import { _ } from "../../js/words.js";
import * as camera from "../../js/map/camera.js";
import { followTheAction } from "./following.js";
import { watchGestures } from "../../js/map/gestures.js";
import { feature } from "./labels.js";
import { draw } from "./overlays.js";
import { allowDrags, dropAt, openForm, pick, pieceNear, putAt, verdict } from "./plotting.js";
import { map } from "../../js/map/drawing.js";
import { Ruler } from "../../js/map/ruler.js";
import { pieces } from "./shapes.js";

const tools = { ruler: false, sight: true };
const ruler = new Ruler();
let inspected = null;
let tapped = null;

const describe = (piece) => piece?.querySelector("title").textContent ?? "";

// Where there is room to spare, the stylesheet shows the acting combatant while nothing else is asked about.
function writeCaption(acting) {
  const caption = document.getElementById("caption");
  if (!caption) return;
  const measuring = tools.ruler && !ruler.ends;
  caption.textContent = measuring ? _("Drag, or tap two places, to measure.") : describe(inspected ?? acting);
  caption.toggleAttribute("data-local-wanted", measuring || Boolean(inspected));
}

function makeRoomForLists() {
  const listing = Boolean(openForm()?.querySelector("[data-local-listed]"));
  document.querySelector(".room")?.toggleAttribute("data-local-listing", listing);
}

function redraw() {
  if (!map()) return;
  const [acting] = pieces(".acting");
  const looker = inspected?.matches(".unit") ? inspected : acting;
  const mover = openForm()?.dataset.prompt === "move" && acting;
  draw({ looker: tools.sight && looker, mover, verdict: verdict(), ruler: ruler.ends, tapped });
  writeCaption(acting);
  makeRoomForLists();
  allowDrags(!tools.ruler);
  camera.restore();
  for (const [tool, on] of Object.entries(tools)) {
    document.querySelector(`[data-tool="${tool}"]`)?.setAttribute("aria-pressed", on);
  }
}

function inspect(piece) {
  inspected = piece ?? null;
  feature(piece ? [piece.id] : []);
}

// Says whether the tap went into a form.
function choose(place, target) {
  const piece = pieceNear(place);
  const legal = [piece, target.closest("[data-centre]")].find((one) => one?.matches("[data-local-legal]"));
  inspect(legal ? null : piece);
  if (legal || piece?.matches(".unit")) {
    pick(legal ?? piece);
    return Boolean(legal);
  }
  tapped = putAt(place) && place;
  return Boolean(tapped);
}

watchGestures({
  tap(event) {
    if (tools.ruler) ruler.tap(event);
    const played = tools.ruler || choose(camera.onTable(event), event.target);
    redraw();
    return played;
  },

  drag(from, to, isFirst) {
    if (!tools.ruler) return camera.pan(to.clientX - from.clientX, to.clientY - from.clientY);
    ruler.drag(from, to, isFirst);
    redraw();
  },
});

document.addEventListener("tableside:drop", ({ detail }) => {
  const place = camera.onTable(detail);
  tapped = dropAt(place) && place;
  redraw();
});

document.addEventListener("click", (event) => {
  const tool = event.target.closest("[data-tool]")?.dataset.tool;
  if (!tool) return;
  if (tool in tools) tools[tool] = !tools[tool];
  else camera.press(tool);
  if (!tools.ruler) ruler.ends = null;
  redraw();
});

function refresh() {
  if (!map()) return;
  followTheAction();
  redraw();
}

document.addEventListener("tableside:preview", () => {
  tapped = null;
  refresh();
});
document.addEventListener("change", redraw);
addEventListener("click", ({ target }) => target.closest("[data-list]") && redraw());
document.addEventListener("toggle", refresh, true);
document.addEventListener("tableside:tab", refresh);
document.fonts.ready.then(camera.restore);

const resizes = new ResizeObserver(refresh);
onUpdate(() => {
  tapped = null;
  inspect(null);
  resizes.disconnect();
  if (map()) resizes.observe(map().parentElement);
  refresh();
});
