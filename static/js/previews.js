// Asks the server what it makes of a form that is being filled in. Fires "tableside:preview" on the result.
import { isOpen } from "./folds.js";
import { onUpdate } from "./updates.js";

const asked = new WeakMap();
let timer = 0;

async function refresh(box) {
  const form = box.closest("form");
  const body = new URLSearchParams(new FormData(form));
  const query = String(body);
  if (!isOpen(form) || asked.get(box) === query) return;
  asked.set(box, query);
  const complete = [...form.elements].every((control) => control.validity.valid);
  const response = complete ? await fetch(box.dataset.preview, { method: "POST", body }).catch(() => null) : null;
  const html = response?.ok ? await response.text() : "";
  if (asked.get(box) !== query) return;
  box.innerHTML = html;
  box.dispatchEvent(new CustomEvent("tableside:preview", { bubbles: true }));
}

function soon() {
  clearTimeout(timer);
  timer = setTimeout(() => document.querySelectorAll("[data-preview]").forEach(refresh), 80);
}

for (const type of ["input", "change", "toggle"]) document.addEventListener(type, soon, true);
onUpdate(soon);
