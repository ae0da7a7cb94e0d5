// Moving a token: by a drag, by a tap on it and then on a place, or by the arrow keys.
import { reveal } from "../../../js/folds.js";
import * as camera from "../../../js/map/camera.js";
import { circle, distance, map, numbers, placeOf, typed, withinMap } from "../../../js/map/drawing.js";
import { measured } from "../../../js/map/ruler.js";
import { notifyBriefly } from "../../../js/updates.js";
import { _ } from "../../../js/words.js";
import { formNamed, send } from "../requests.js";
import { note, sketch } from "./sketch.js";

const MOVE = 210;
const STEP = 30;
const KEYS_DONE_MS = 500;
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let chosenKey = "";
let walk = null;

export const inFeet = (length) => _("{feet} ft", { feet: Math.round(length) });
const square = () => Number(map().dataset.square);
const tokenOf = (key) => map()?.querySelector(`.token[id][data-key="${key}"]`);
const chosen = () => tokenOf(chosenKey);
const offers = (name, key) => Boolean(formNamed(name)?.querySelector(`option[value="${key}"]`));
// The forms of this viewer's turn in a fight, which take a place.
const turnsForms = () =>
  [...document.querySelectorAll('#prompts form:not([data-optional]) [name="to"]')].map((to) => to.form);
const hasTheTurn = (token) => token.matches(".acting") && turnsForms().length > 0;

// A fight is measured in feet, whatever the grid.
function snapped(place, token) {
  if (!square() || token.matches(".fighting")) return withinMap(place);
  return withinMap(place.map((value) => (Math.floor(value / square()) + 0.5) * square()));
}

function ghostOf(token, place) {
  const ghost = token.cloneNode(true);
  for (const part of [ghost, ...ghost.querySelectorAll("[id]")]) part.removeAttribute("id");
  for (const name of ["tabindex", "role", "data-pick", "data-drag", "data-local-leaving"])
    ghost.removeAttribute(name);
  ghost.setAttribute("transform", `translate(${place})`);
  return ghost;
}

const wayTo = (token, place) => [...measured([placeOf(token), place], inFeet), ghostOf(token, place)];

// It only fills the forms in: the move is made with the turn.
function plan(place) {
  // A blow is struck from where one stands, so a drag there means a move instead.
  const forms = turnsForms().filter((form) => form.dataset.prompt !== "strike");
  for (const form of forms) {
    form.elements.to.value = typed(place);
    form.elements.to.dispatchEvent(new Event("input", { bubbles: true }));
    form.querySelector('[name="heading"][value="spot"]').click();
  }
  const isOnShow = forms.some((form) => !form.closest("details:not([open])"));
  if (!isOnShow) reveal(forms.find((form) => form.dataset.prompt === "move"));
  showPlan();
}

export function showPlan() {
  const acting = map().querySelector(".token[id].acting");
  const form = turnsForms().find((one) => !one.closest("details:not([open])"));
  if (!(acting && form)) return sketch("plan");
  const { heading, to } = form.elements;
  const isPlanned = heading.value === "spot" && to.value;
  const way = isPlanned ? wayTo(acting, endOfMove(placeOf(acting), form)) : [];
  sketch("plan", [circle("reach", placeOf(acting), MOVE), ...way]);
}

// A move stops when its feet are used up. How far a run gets is up to the dice.
function endOfMove(start, form) {
  const goal = numbers(form.elements.to.value).map((feet) => feet * 10);
  const reach = form.elements.feet ? form.elements.feet.value * 10 : MOVE;
  const share = form.dataset.prompt === "run" ? 1 : Math.min(reach / (distance(start, goal) || 1), 1);
  return start.map((value, axis) => value + (goal[axis] - value) * share);
}

async function moveTo(token, wanted) {
  const { key } = token.dataset;
  const place = snapped(wanted, token);
  if (hasTheTurn(token)) return plan(place);
  if (!offers("move_token", key)) return notifyBriefly(_("In a fight, you move on your turn."));
  const name = Symbol();
  token.toggleAttribute("data-local-leaving", true);
  sketch(name, [ghostOf(token, place)]);
  await send("move_token", { who: key, to: typed(place) });
  tokenOf(key)?.removeAttribute("data-local-leaving");
  sketch(name);
}

function choose(token) {
  chosenKey = token?.dataset.key ?? "";
  showChoice();
}

function changes(token) {
  const change = (fate) => () => {
    send("token", { who: token.dataset.key, fate });
    choose(null);
  };
  const toggle = token.matches(".unseen") ? [_("Show"), change("show")] : [_("Hide"), change("hide")];
  return offers("token", token.dataset.key) ? [toggle, [_("Remove"), change("remove")]] : [];
}

export function showChoice() {
  for (const token of map().querySelectorAll(".token"))
    token.toggleAttribute("data-local-chosen", token === chosen());
  if (chosen())
    note(_("{name}: tap a place.", { name: chosen().getAttribute("aria-label") }), changes(chosen()));
  else note("");
}

export const moving = {
  drag: (from, to) => camera.pan(to.clientX - from.clientX, to.clientY - from.clientY),

  // A tap on a possible target is left to picks.js.
  tap(event) {
    const token = event.target.closest(".token");
    const before = chosen();
    const isTarget = token?.matches("[data-local-legal]");
    choose(token?.matches("[data-drag]") && token !== before && !isTarget ? token : null);
    if (before && !token) moveTo(before, camera.onTable(event));
    return !isTarget && Boolean(before || chosen());
  },

  leave: () => choose(null),
};

document.addEventListener("tableside:drop", ({ target: token, detail }) => {
  if (!token.matches(".token")) return;
  choose(null);
  const beneath = document.elementsFromPoint(detail.clientX, detail.clientY);
  const isOnATarget = beneath.some((one) => ![null, token].includes(one.closest(".token[data-local-legal]")));
  if (beneath.includes(map()) && !(isOnATarget && token.matches(".mine, .acting")))
    moveTo(token, camera.onTable(detail));
});

function step(token, [across, down]) {
  const from =
    walk?.key === token.dataset.key && walk.from === token.dataset.at
      ? walk.place
      : snapped(placeOf(token), token);
  const stride = token.matches(".fighting") ? STEP : square() || Math.max(STEP, 16 * camera.unitsPerPixel());
  const place = withinMap([from[0] + across * stride, from[1] + down * stride]);
  clearTimeout(walk?.timer);
  walk = { key: token.dataset.key, from: token.dataset.at, place, timer: setTimeout(arrive, KEYS_DONE_MS) };
  camera.include([place], stride);
  sketch("walk", wayTo(token, place));
}

// The next key goes on from where the last left off, though that may be only a plan or still on its way.
async function arrive() {
  const ended = walk;
  const token = tokenOf(ended.key);
  sketch("walk");
  if (token) await moveTo(token, ended.place);
  if (walk === ended && !(token && hasTheTurn(token))) walk = null;
}

document.addEventListener("keydown", (event) => {
  const token = event.target.closest(".token[data-drag]");
  if (event.key === "Escape" && chosen()) choose(null);
  if (!token || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (event.key in ARROWS) step(token, ARROWS[event.key]);
  else choose(token === chosen() ? null : token);
});

// A new token arrives in the part of the map that is in view.
document.addEventListener(
  "submit",
  ({ target: form }) => {
    if (form.dataset.prompt !== "add_token" || !camera.isInSight()) return;
    form.elements.at.value = typed(camera.middle());
    map().scrollIntoView({ block: "nearest" });
  },
  true,
);
