// Tap the thing itself. A board element with data-pick="field:value ..." fills in that choice of an open
// prompt; "key/field:value" names the prompt, and "key/" only opens it. A pick that starts with "?" counts
// only while its form is unfolded, and one with "~" only while the game is not waiting for this player.
// The element has data-local-legal while a tap would do something, and data-local-picked while it is chosen.
import { keyOf } from "./drafts.js";
import { isOpen, reveal } from "./folds.js";
import { notify, onUpdate } from "./updates.js";

function matches(piece) {
  const forms = [...document.querySelectorAll("form[data-prompt]")];
  const idle = forms.every((form) => form.hasAttribute("data-optional"));
  return piece.dataset.pick.split(/\s+/).flatMap((pick) => {
    const [, when, key, name, value] = pick.match(/^([?~])?(?:([^/:]+)\/)?(?:([^:]+):(.*))?$/) ?? [];
    if (when === "~" && !idle) return [];
    const passive = when === "?";
    return forms
      .filter((form) => (key ? keyOf(form) === key : name) && (!passive || isOpen(form)))
      .flatMap((form) =>
        name ? choices(form, name, value).map((control) => ({ form, control, passive })) : [{ form }],
      );
  });
}

function choices(form, name, value) {
  const named = `[name="${CSS.escape(name)}"]`;
  return [...form.querySelectorAll(`input${named}, button${named}, select${named} option`)].filter(
    (control) => control.value === value,
  );
}

const isPicked = ({ form, control, passive }) =>
  !passive && isOpen(form) && (!control || control.checked || control.selected);

// A piece that presses a button waits as long as that button does.
const mustWait = ({ control }) => control?.matches("button[data-local-unseen], [data-local-sending] button");

function light() {
  for (const piece of document.querySelectorAll("[data-pick]")) {
    const legal = matches(piece).filter(({ control }) => !control?.disabled);
    piece.toggleAttribute("data-local-legal", legal.length > 0);
    piece.toggleAttribute("data-local-picked", legal.some(isPicked));
    piece.toggleAttribute("data-local-unseen", legal.some(mustWait));
  }
}

function choose({ form, control }) {
  reveal(control ?? form);
  if (control instanceof HTMLOptionElement) {
    control.selected = true;
    control.closest("select").dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    control?.click();
  }
  (control?.closest(".on-board") ?? control?.closest("label") ?? form).scrollIntoView({ block: "nearest" });
}

function whyNot(control) {
  if (control instanceof HTMLOptionElement) return control.text;
  return control.closest(".choice").querySelector(".why-not")?.textContent ?? "";
}

// What a tap on the piece would choose.
function choiceOf(piece) {
  const legal = matches(piece).filter(({ control }) => !control?.disabled);
  return legal.find(({ form }) => isOpen(form)) ?? legal[0];
}

export const piecesFor = (control) =>
  [...document.querySelectorAll("[data-pick]")].filter((piece) => choiceOf(piece)?.control === control);

document.addEventListener("click", (event) => {
  const piece = event.target.closest("[data-pick]");
  if (!piece || event.defaultPrevented) return;
  const choice = choiceOf(piece);
  const [closed] = matches(piece);
  notify(choice || !closed ? "" : whyNot(closed.control));
  if (choice) choose(choice);
  light();
});

for (const type of ["change", "toggle", "tableside:unseen", "tableside:sending"])
  document.addEventListener(type, light, true);
onUpdate(light);
