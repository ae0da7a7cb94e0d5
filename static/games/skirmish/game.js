// Turns taps, drags and pinches on the map into the open form's fields. The server gives every verdict.
import { isOpen, reveal } from "../../js/folds.js";
import { onUpdate } from "../../js/updates.js";
import { _ } from "../../js/words.js";
import * as camera from "./camera.js";
import { draw, numbers, places } from "./overlays.js";

const { map } = camera;
const DRAG_PX = 8;
const FINGER_PX = 22;
const FINGER_PX_WHILE_PLACING = 10;
const tools = { ruler: false, sight: true };
const pointers = new Map();
let dragged = false;
let ruler = null;
let inspected = "";
let followed = "";
let hasPlotted = false;

const forms = () => [...document.querySelectorAll("#prompts form[data-prompt]")];
const openForm = () => forms().find(isOpen);
const placeInput = (form) => form?.querySelector("[data-field]");
const typed = (place) => place.map((mm) => Math.round(Math.min(Math.max(mm, 0), map().dataset.size)) / 10).join(",");

// A phone has no room for the form's own label, so the map says how it is used until it has been.
function hint(form) {
  if (tools.ruler) return ruler ? "" : _("Drag, or tap two places, to measure.");
  return form?.dataset.prompt === "move" && !hasPlotted ? _("Tap the ground to move there.") : "";
}

function redraw() {
  if (!map()) return;
  const form = openForm();
  const acting = map().querySelector(".unit.acting");
  const chosen = document.getElementById(inspected);
  const looker = chosen?.matches(".unit") ? chosen : (acting ?? map().querySelector(".unit[data-local-picked]"));
  draw({
    looker: tools.sight && looker,
    mover: form?.dataset.prompt === "move" && acting,
    verdict: form?.querySelector("[data-route]")?.dataset,
    ruler,
  });
  const caption = document.getElementById("caption");
  if (caption) caption.dataset.localHint = hint(form);
  for (const button of document.querySelectorAll("[data-tool]")) {
    if (!(button.dataset.tool in tools)) continue;
    button.toggleAttribute("data-local-on", tools[button.dataset.tool]);
    button.ariaPressed = tools[button.dataset.tool];
  }
}

function inspect(piece) {
  inspected = piece?.id ?? "";
  const refused = piece && document.querySelector(`[name="target"] [value="${piece.id.replace("unit-", "")}"]:disabled`);
  const caption = document.getElementById("caption");
  if (caption) caption.textContent = (refused ?? piece?.querySelector("title"))?.textContent ?? "";
}

// A base is smaller than a fingertip, so a tap near one counts.
function pieceNear(place, pixels) {
  const gap = ({ dataset }) => Math.hypot(...numbers(dataset.at).map((n, axis) => n - place[axis]));
  const near = [...map().querySelectorAll("[data-at]")]
    .filter((piece) => gap(piece) <= Math.max(piece.dataset.radius, pixels * camera.mmPerPixel()))
    .sort((a, b) => gap(a) - gap(b));
  return near.find((piece) => piece.matches("[data-local-legal]")) ?? near[0];
}

function fill(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function putAt(place) {
  const form = placeInput(openForm()) ? openForm() : forms().find((one) => one.dataset.prompt === "move");
  if (!form) return;
  const input = placeInput(form);
  const adding = form.querySelector("[data-waypoints]")?.checked && input.value !== input.defaultValue;
  reveal(form);
  fill(input, adding ? `${input.value}; ${typed(place)}` : typed(place));
  if (!form.elements.goal) return;
  fill(form.elements.goal, "heading");
  hasPlotted = true;
}

function tap(event) {
  const place = camera.onTable(event);
  if (tools.ruler) {
    const started = ruler && ruler[0] === ruler[1];
    ruler = started ? [ruler[0], place] : [place, place];
    return;
  }
  const piece = pieceNear(place, placeInput(openForm()) ? FINGER_PX_WHILE_PLACING : FINGER_PX);
  const legal = [piece, event.target.closest("[data-centre]")].find((one) => one?.matches("[data-local-legal]"));
  inspect(legal ? null : piece);
  if (legal) legal.dispatchEvent(new CustomEvent("click", { bubbles: true }));
  else if (!piece?.matches(".unit")) putAt(place);
}

function useTool(tool) {
  if (tool in tools) tools[tool] = !tools[tool];
  else if (tool === "fit") camera.fit();
  else camera.zoom(tool === "in" ? 1.5 : 1 / 1.5);
  if (!tools.ruler) ruler = null;
}

document.addEventListener("click", (event) => {
  const tool = event.target.closest("[data-tool]")?.dataset.tool;
  if (!tool) return;
  useTool(tool);
  redraw();
});

// A tap is taken when the finger lifts, since browsers drop the click that follows a quick drag.
// So picks.js must leave real clicks on the map alone, and take only those that `tap` sends.
document.addEventListener("click", (event) => event.isTrusted && event.target.closest("#map") && event.preventDefault(), true);

document.addEventListener("pointerdown", (event) => {
  if (event.button || !event.target.closest("#map")) return;
  dragged = pointers.size > 0;
  pointers.set(event.pointerId, event);
});

document.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  if (!dragged && apart(before, event) < DRAG_PX) return;
  const other = [...pointers.values()].find((pointer) => pointer !== before);
  if (other) {
    camera.zoom(apart(event, other) / (apart(before, other) || 1), camera.onTable(other));
  } else if (tools.ruler) {
    ruler = [dragged && ruler ? ruler[0] : camera.onTable(before), camera.onTable(event)];
    redraw();
  } else {
    camera.pan(event.clientX - before.clientX, event.clientY - before.clientY);
  }
  dragged = true;
  pointers.set(event.pointerId, event);
});

document.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
document.addEventListener("pointerup", (event) => {
  if (!pointers.delete(event.pointerId) || dragged) return;
  tap(event);
  redraw();
});

function zoomByWheel(event) {
  if (!event.target.closest("#map")) return;
  event.preventDefault();
  camera.zoom(Math.exp(-event.deltaY / 500), camera.onTable(event));
}
document.addEventListener("wheel", zoomByWheel, { passive: false });

// A goal from the list replaces a tapped path, and a newly chosen piece starts from where it is.
document.addEventListener("change", ({ target }) => {
  const input = placeInput(target.form);
  if (input && target.name === "goal" && !["heading", "exact"].includes(target.value)) fill(input, input.defaultValue);
  const piece = input?.name === "at" && map().querySelector(`[data-pick~="${CSS.escape(`${target.name}:${target.value}`)}"]`);
  if (piece) fill(input, piece.dataset.centre ?? typed(numbers(piece.dataset.at)));
  redraw();
});

document.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && target.name === "path") fill(target.form.elements.goal, "exact");
});

// The faction or the piece that is chosen on one tab stays chosen on the others.
document.addEventListener("change", ({ target }) => {
  if (!target.matches('[name="faction"], [name="piece"]')) return;
  for (const twin of document.getElementsByName(target.name)) {
    if (twin.value === target.value) continue;
    twin.value = target.value;
    twin.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

// The camera goes to the action once for each new thing that happens, and is otherwise the player's.
function followTheAction() {
  const aim = openForm()?.querySelector("[data-aim]")?.dataset.aim;
  const acting = map().querySelector(".unit.acting")?.dataset.at;
  const shot = !openForm() && map().querySelector(".tracer polyline")?.getAttribute("points");
  const choosing = [...map().querySelectorAll(".unit.mine[data-local-legal]")].map((unit) => unit.dataset.at);
  const subject = aim || shot || acting || choosing.join(" ");
  if (subject && subject !== followed) camera.follow(places(subject), 1.15 * map().dataset.move);
  if (!subject && followed && !document.querySelector('[data-status="playing"]')) camera.fit();
  followed = subject || followed;
}

function refresh() {
  if (!map()) return;
  camera.restore();
  if (!document.querySelector(".on-tv")) followTheAction();
  redraw();
}

document.addEventListener("toggle", refresh, true);
for (const type of ["tableside:preview", "tableside:tab"]) document.addEventListener(type, refresh);
addEventListener("resize", refresh);
new MutationObserver(camera.restore).observe(document.body, { subtree: true, attributeFilter: ["viewBox"] });
onUpdate(() => {
  inspect(null);
  refresh();
});
