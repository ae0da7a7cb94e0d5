// Fills in the open form from the map. The server gives every verdict.
import { isOpen, reveal } from "../../js/folds.js";
import { unitsPerPixel } from "../../js/map/camera.js";
import { map, placeOf, typed } from "../../js/map/drawing.js";
import { pieces } from "./shapes.js";

const FINGER_PX = 22;
const FINGER_PX_WHILE_PLACING = 10;
// These answers roll no dice and can be taken back, so a tap on the combatant needs no confirming.
const SENT_BY_A_TAP = ["activate", "command"];

const forms = () => [...document.querySelectorAll("#prompts form[data-prompt]")];
const formFor = (prompt) => forms().find((form) => form.dataset.prompt === prompt);
const placeInput = (form) => form?.querySelector("[data-field]");
const isLegal = (piece) => piece?.matches("[data-local-legal]");

export const openForm = () => forms().find(isOpen);
export const verdict = () => openForm()?.querySelector("[data-route]")?.dataset;

// A base is smaller than a fingertip, so a tap near one counts, unless it may be meant for the ground.
export function pieceNear(place) {
  const gap = (piece) => Math.hypot(...placeOf(piece).map((value, axis) => value - place[axis]));
  const isTarget = (piece) => piece.matches(".unit:not(.mine)[data-local-legal]");
  const finger = (piece) =>
    placeInput(openForm()) && !isTarget(piece) ? FINGER_PX_WHILE_PLACING : FINGER_PX;
  const near = pieces()
    .filter((piece) => gap(piece) <= Math.max(piece.dataset.radius, finger(piece) * unitsPerPixel()))
    .sort((a, b) => gap(a) - gap(b));
  const squarely = near.find((piece) => piece.matches(".unit") && gap(piece) <= piece.dataset.radius);
  return squarely ?? near.find(isLegal) ?? near[0];
}

// picks.js makes the choice, or says why it cannot be made.
export function pick(piece) {
  const asked = openForm();
  piece.dispatchEvent(new CustomEvent("click", { bubbles: true }));
  if (!isLegal(piece) || !SENT_BY_A_TAP.includes(asked?.dataset.prompt)) return;
  const button = asked.querySelector(".send .primary");
  if (!button.matches("[data-local-unseen], [data-local-sending] button")) button.click();
}

function fill(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function steer(form, goal) {
  form.elements.goal.value = goal;
  form.elements.goal.dispatchEvent(new Event("change", { bubbles: true }));
}

// Says whether any form wanted a place.
export function putAt(place) {
  const form = placeInput(openForm()) ? openForm() : formFor("move");
  if (!form) return false;
  const input = placeInput(form);
  const adding = form.querySelector("[data-waypoints]")?.checked && input.value !== input.defaultValue;
  reveal(form);
  fill(input, adding ? `${input.value}; ${typed(place)}` : typed(place));
  if (form.elements.goal) steer(form, "heading");
  return true;
}

// A combatant that is dropped on an enemy charges it, if it can. Anywhere else is a place to go to.
export function dropAt(place) {
  const piece = formFor("move") && pieceNear(place);
  const charge = formFor("charge");
  const targets = [...(charge?.elements.target.options ?? [])].map(({ value }) => `unit-${value}`);
  if (targets.includes(piece?.id)) {
    reveal(charge);
    pick(piece);
  } else if (piece?.matches(".marker[data-local-legal]")) {
    pick(piece);
  } else {
    return putAt(place);
  }
  return false;
}

function draggables() {
  if (formFor("move")) return pieces(".acting");
  return formFor("shift_unit") || formFor("shift_objective") ? pieces("[data-local-legal]") : [];
}

export function allowDrags(allowed) {
  const loose = allowed ? draggables() : [];
  for (const piece of pieces()) piece.toggleAttribute("data-drag", loose.includes(piece));
}

// A goal from the list replaces a tapped path, and a newly chosen piece starts from where it is.
document.addEventListener("change", ({ target }) => {
  const input = placeInput(target.form);
  if (!input) return;
  if (target.name === "goal" && !["heading", "exact"].includes(target.value)) fill(input, input.defaultValue);
  const choice = CSS.escape(`${target.name}:${target.value}`);
  const piece = input.name === "at" && map().querySelector(`[data-pick~="${choice}"]`);
  if (piece) fill(input, piece.dataset.centre ?? typed(placeOf(piece)));
});

document.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && target.name === "path") steer(target.form, "exact");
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
