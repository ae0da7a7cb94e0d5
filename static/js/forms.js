// Keeps what is being asked in sight and in focus.
import { reveal } from "./folds.js";
import { showTab } from "./tabs.js";
import { onUpdate } from "./updates.js";

const currentQuestion = () => document.querySelector("#prompts form[data-prompt]:not([data-optional])")?.id;
const isOver = () => document.getElementById("status").dataset.status === "over";

let answered = false;
let question = currentQuestion();
let request = "";
let wasOver = isOver();

document.addEventListener("tableside:sending", ({ target: form }) => {
  answered ||= !form.matches(".say");
  // The next use of something that asks twice must ask twice again.
  form.querySelector(".confirm")?.removeAttribute("open");
});

onUpdate(() => {
  const prompts = document.getElementById("prompts");
  if (!prompts) return;
  if (answered && document.activeElement === document.body) prompts.focus({ preventScroll: true });
  const next = currentQuestion();
  if (next && next !== question && !document.activeElement.matches("#prompts :is(input, textarea)")) {
    prompts.parentElement.scrollTop = 0;
  }
  question = next;
});

onUpdate(() => {
  const box = document.querySelector(".request");
  if (box && box.id !== request) box.scrollIntoView({ block: "nearest" });
  request = box?.id;
});

// Everyone is brought to the result, whichever tab they were on.
function showTheEnd() {
  if (wasOver) return;
  showTab("table");
  document.querySelector(".stage").scrollTop = 0;
}

document.addEventListener("tableside:ending", showTheEnd);
onUpdate(() => {
  if (isOver()) showTheEnd();
  wasOver = isOver();
});

// Alternatives are tabs, so one of them is always open. Anything else may unfold below the edge of the dock.
document.addEventListener("click", (event) => {
  const fold = event.target.closest("summary")?.parentElement;
  if (fold?.matches(".alternatives > [open]")) event.preventDefault();
  else if (fold?.matches("#prompts :not([open], .alternatives > *)")) unfoldInSight(fold, event);
});

function unfoldInSight(fold, event) {
  event.preventDefault();
  reveal(fold);
  fold.scrollIntoView({ block: "nearest" });
}

// A browser cannot point at a missing choice that is folded away.
document.addEventListener("invalid", ({ target }) => reveal(target), true);
