// Carries out the coach's advice. A hint fills its form in; a lesson points at each thing to tap.
import { fieldsOf, fill, isChoice } from "./controls.js";
import { reveal } from "./folds.js";
import { pointOut } from "./pointer.js";
import { showTab } from "./tabs.js";
import { onUpdate } from "./updates.js";

let followed = "";
let chapter = "";

function fillIn(form, values, isToBeFilled) {
  for (const [name, parts] of fieldsOf(form)) {
    if (!values[name] || !parts.length || !isToBeFilled(parts[0])) continue;
    fill(parts, values[name].length || isChoice(parts[0]) ? values[name] : [""]);
    const control = (parts.find((part) => part.checked) ?? parts[0]).closest("input, select, textarea");
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

function showTable() {
  showTab("table");
  document.querySelector(".stage").scrollTop = 0;
}

function bringUp(form) {
  showTab(form.closest("[data-pane]")?.dataset.pane ?? "table");
  reveal(form);
  if (!form.closest("#prompts")) form.scrollIntoView({ block: "nearest" });
}

// Nobody should have to type in a lesson.
const takesWords = (part) => part.matches("textarea, input:not([type], [data-field])");

onUpdate(() => {
  const { points = "", lesson } = document.getElementById("coach").dataset;
  const { match } = document.getElementById("feed").dataset;
  if (lesson && match !== chapter) showTable();
  chapter = match;
  if (points === followed) return;
  followed = points;
  const { token, values, taps } = JSON.parse(points || "{}");
  const form = document.getElementById(`form-${token}`);
  if (lesson) pointOut(form && { form, values, taps });
  if (!form) return;
  if (!lesson) bringUp(form);
  fillIn(form, values, lesson ? takesWords : () => true);
  for (const button of lesson ? [] : form.querySelectorAll("button[name]")) {
    button.toggleAttribute("data-local-advised", Boolean(values[button.name]?.includes(button.value)));
  }
});
