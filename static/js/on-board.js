// A field that is filled in on the board keeps its control put away, and says in one line what it holds.
import { notify, onUpdate } from "./updates.js";

function part(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function describeChoice(control) {
  if (control instanceof HTMLOptionElement) return [part("b", control.text), " "];
  const face = control.nextElementSibling;
  const notes = [...face.querySelectorAll(":scope > small")];
  const name = face.querySelector(":scope > :is(.name, .sr-only)").textContent;
  return [part("b", name), " ", ...notes.flatMap((note) => [note.cloneNode(true), " "])];
}

function describe(field) {
  const line = field.querySelector("[data-how]");
  const chosen = [...field.querySelectorAll(":checked")].filter((control) => control.value);
  line.replaceChildren(...(chosen.length ? chosen.flatMap(describeChoice) : [line.dataset.how]));
}

const describeAll = () => document.querySelectorAll(".on-board").forEach(describe);

onUpdate(describeAll);
document.addEventListener("change", describeAll);

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-list]")?.closest(".on-board");
  if (field?.toggleAttribute("data-local-listed")) field.scrollIntoView({ block: "nearest" });
});

// The browser would point at the missing control, and it is the board that wants a tap.
document.addEventListener(
  "invalid",
  (event) => {
    const field = event.target.closest(".on-board:not([data-local-listed])");
    if (!field) return;
    event.preventDefault();
    notify(field.querySelector("[data-how]").dataset.how);
  },
  true,
);
