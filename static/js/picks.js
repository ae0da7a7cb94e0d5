// Tap the thing itself. A board element with data-pick="field:value ..." fills in that choice of an open
// prompt; "key/field:value" names the prompt, and "key/" only opens it. The element is given
// data-local-legal while a tap would do something, and data-local-picked while it is the choice.
import { notify, onUpdate } from "./updates.js";

const keyOf = ({ dataset }) => (dataset.about ? `${dataset.prompt}.${dataset.about}` : dataset.prompt);
export const isOpen = (form) => !form.closest("details:not([open])");

export function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function matches(piece) {
  const forms = [...document.querySelectorAll("form[data-prompt]")];
  return piece.dataset.pick.split(/\s+/).flatMap((pick) => {
    const [, key, name, value] = pick.match(/^(?:([^/:]+)\/)?(?:([^:]+):(.*))?$/) ?? [];
    return forms
      .filter((form) => (key ? keyOf(form) === key : name))
      .flatMap((form) => (name ? choices(form, name, value).map((control) => ({ form, control })) : [{ form }]));
  });
}

function choices(form, name, value) {
  const named = `[name="${CSS.escape(name)}"]`;
  return [...form.querySelectorAll(`input${named}, button${named}, select${named} option`)].filter(
    (control) => control.value === value,
  );
}

function light() {
  for (const piece of document.querySelectorAll("[data-pick]")) {
    const legal = matches(piece).filter(({ control }) => !control?.disabled);
    const picked = legal.some(({ form, control }) => isOpen(form) && (!control || control.checked || control.selected));
    piece.toggleAttribute("data-local-legal", legal.length > 0);
    piece.toggleAttribute("data-local-picked", picked);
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
  (control?.closest("label") ?? form).scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const piece = event.target.closest("[data-pick]");
  if (!piece || event.defaultPrevented) return;
  const found = matches(piece);
  const legal = found.filter(({ control }) => !control?.disabled);
  notify(legal.length ? "" : (found[0]?.control.parentElement.querySelector(".why-not")?.textContent ?? ""));
  if (legal.length) choose(legal.find(({ form }) => isOpen(form)) ?? legal[0]);
  light();
});

document.addEventListener("change", light);
document.addEventListener("toggle", light, true);
onUpdate(light);
