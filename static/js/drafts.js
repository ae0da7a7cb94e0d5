// What a player has filled in stays until their own answer, or someone else's, settles the question.
// It outlives a redraw, a reload and a takeback, and the absence of a form that can be left for ever.
import { CONTROLS, fieldsOf, fill, isChoice, isTick, valuesOf } from "./controls.js";
import { notify, onUpdate } from "./updates.js";
import { _ } from "./words.js";

const STORE = `tableside:drafts:${location.pathname}`;

export const keyOf = ({ dataset }) => (dataset.about ? `${dataset.prompt}.${dataset.about}` : dataset.prompt);
const openForms = () =>
  new Map([...document.querySelectorAll("form[data-prompt]")].map((form) => [keyOf(form), form]));
const match = () => document.getElementById("feed")?.dataset.match;
const lastTakeback = () => [...document.querySelectorAll("#lines .retracts")].at(-1)?.id;

// By prompt key: { form, values, standing, sent, settled }. `form` is an id, and is empty while it is away.
const drafts = load();
let draftedIn = match();
let takeback = lastTakeback();

function load() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(STORE));
    return new Map(saved?.match === match() ? saved.drafts : []);
  } catch {
    return new Map();
  }
}

function save() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ match: draftedIn, drafts: [...drafts] }));
  } catch {
    // Storage is switched off, so drafts last only as long as the page.
  }
}

const takesSeveral = (part) => part.type === "checkbox" || part.parentElement.multiple;

function defaultsOf(parts) {
  if (!isChoice(parts[0])) return [parts[0].defaultValue];
  const chosen = parts
    .filter((part) => part.defaultChecked || part.defaultSelected)
    .map((part) => part.value);
  return chosen.length || isTick(parts[0]) ? chosen : [""];
}

function labelOf(part) {
  const holder = part.closest(".field, fieldset, .flag");
  return holder.querySelector(".label, legend, span").textContent;
}

// A choice that has closed is never swapped for another unasked, unless no other is left.
function stillOpen(parts, values) {
  if (!isChoice(parts[0])) return values;
  const legal = parts.filter((part) => !part.disabled).map((part) => part.value);
  const kept = values.filter((value) => legal.includes(value));
  if (kept.length === values.length) return kept;
  notify(_("{field}: what you chose is no longer possible.", { field: labelOf(parts[0]) }));
  return legal.length === 1 && !takesSeveral(parts[0]) ? legal : kept;
}

function restore(form, { values }) {
  for (const [name, parts] of fieldsOf(form)) {
    if (!parts.length) continue;
    if (name in values) values[name] = stillOpen(parts, values[name]);
    fill(parts, values[name] ?? defaultsOf(parts));
  }
}

function note({ target }) {
  const form = target.closest("form[data-prompt]");
  if (!form || !target.matches(CONTROLS)) return;
  const values = drafts.get(keyOf(form))?.values ?? {};
  // Once a form has been touched, nobody who joins a list of ticks arrives ticked.
  for (const [name, parts] of fieldsOf(form)) {
    if (name === target.name || parts[0]?.type === "checkbox") values[name] = valuesOf(parts);
  }
  const standing = form.matches("[data-optional]:not([data-shared])");
  drafts.set(keyOf(form), { form: form.id, values, standing });
  save();
}

function reconcile(key, draft, form, takenBack) {
  if (draft.form && draft.form !== form?.id) {
    draft.settled = !takenBack && (draft.sent || !draft.standing);
    Object.assign(draft, { form: "", sent: false });
  }
  if (!form) return;
  if (draft.settled && !takenBack) {
    drafts.delete(key);
    return;
  }
  Object.assign(draft, { form: form.id, settled: false });
  restore(form, draft);
}

onUpdate(() => {
  if (draftedIn !== match()) drafts.clear();
  draftedIn = match();
  const takenBack = Boolean(lastTakeback()) && lastTakeback() !== takeback;
  takeback = lastTakeback();
  const forms = openForms();
  for (const [key, draft] of drafts) reconcile(key, draft, forms.get(key), takenBack);
  save();
});

document.addEventListener("input", note);
document.addEventListener("change", note);

document.addEventListener("tableside:sending", ({ target: form, detail: sending }) => {
  const draft = drafts.get(keyOf(form));
  if (draft) draft.sent = sending;
  save();
});

document.addEventListener("tableside:closed", () => {
  drafts.clear();
  save();
});
