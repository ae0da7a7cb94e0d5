// Says why a prompt matters until this guest has answered one like it, and aims the Rules link at it.
import { isOpen } from "./folds.js";
import { reasonFor } from "./glossary.js";
import { recall, remember } from "./memory.js";
import { onUpdate } from "./updates.js";

const MEMORY = `met:${document.body.className}`;
const met = new Set(recall(MEMORY));
const forms = () => [...document.querySelectorAll("form[data-prompt]")];

function explain() {
  const isLesson = Boolean(document.querySelector("[data-lesson]"));
  for (const form of forms()) {
    const reason = reasonFor(form);
    if (reason && !met.has(reason.key) && !isLesson) form.dataset.localWhy = reason.text;
    else delete form.dataset.localWhy;
  }
  const open = forms().filter((form) => isOpen(form) && reasonFor(form));
  const inPlay = open.find((form) => !form.matches("[data-optional]")) ?? open[0];
  document.getElementById("rules").hash = inPlay ? `rule-${reasonFor(inPlay).rule}` : "";
}

onUpdate(explain);
document.addEventListener("toggle", explain, true);
document.addEventListener("tableside:sending", ({ target: form, detail: sending }) => {
  const reason = sending && reasonFor(form);
  if (reason) remember(MEMORY, [...met.add(reason.key)]);
});
