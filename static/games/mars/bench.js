// While the GM prepares: nothing typed is left unsaved, and a cue's form shows only what its kind reads.
import { CONTROLS, isTick } from "../../js/controls.js";
import { notify, onUpdate, withdraw } from "../../js/updates.js";
import { _ } from "../../js/words.js";
import { submit } from "./requests.js";

const LEAVING = '[data-prompt="item"], [data-prompt="stop_preparing"]';
const editor = () => document.querySelector("#editor form");
const UNSAVED = _("The players would see these changes. Save them, or tap again to leave them unsaved.");
let opened = "";
let warnedOf = null;
let hasJustSaved = false;

function isChanged(control) {
  if (control.options) return [...control.options].some((one) => one.selected !== isUsual(one));
  return isTick(control)
    ? control.checked !== control.defaultChecked
    : control.value !== control.defaultValue;
}

function isUsual(option) {
  const { options } = option.parentElement;
  return option === ([...options].find((one) => one.defaultSelected) ?? options[0]);
}

// Gives false if the server, or the browser, would not have it.
async function save() {
  const form = editor();
  await submit(form, form.querySelector('[value="save"]'));
  return !form.isConnected;
}

async function saveFirst(event) {
  const { target: form, submitter } = event;
  const changed = [...(editor()?.querySelectorAll(CONTROLS) ?? [])].filter(isChanged);
  if (!form.matches(LEAVING) || !changed.length || submitter?.value === "delete" || hasJustSaved) return;
  if (warnedOf === editor()) return withdraw(UNSAVED);
  event.preventDefault();
  event.stopPropagation();
  if (document.querySelector("[data-saving-shows]") || changed.some(({ name }) => name === "to")) {
    warnedOf = editor();
    return notify(UNSAVED);
  }
  const { prompt } = form.dataset;
  if (!(await save())) return;
  const again = document.querySelector(`[data-prompt="${prompt}"]`);
  hasJustSaved = true;
  await submit(again, submitter.name ? again.querySelector(`[value="${submitter.value}"]`) : undefined);
  hasJustSaved = false;
}

function showWhatTheKindReads() {
  for (const part of document.querySelectorAll("[data-for-kinds]")) {
    const kind = part.closest("form").elements.kind.value;
    part.toggleAttribute("data-local-unread", !part.dataset.forKinds.split(" ").includes(kind));
  }
}

// What is opened starts at its top, however far down the list it lay.
function startAtTheTop() {
  const now = document.getElementById("bench-bar") && (editor()?.dataset.prompt ?? "lists");
  if (now !== opened) document.querySelector(".stage").scrollTop = 0;
  opened = now;
}

document.addEventListener("submit", saveFirst, true);
document.addEventListener("change", showWhatTheKindReads);
document.addEventListener("input", () => {
  warnedOf = null;
});
onUpdate(showWhatTheKindReads);
onUpdate(startAtTheTop);
