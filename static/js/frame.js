// Copies facts from deep in the page to its frame, for stylesheets: Firefox 115 has no :has().
import { isOpen } from "./folds.js";
import { onUpdate } from "./updates.js";

const frame = document.querySelector(".room, .tv");
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file])";
const ASKED = "#prompts form[data-prompt]";

function describe() {
  const { status, awaited } = document.getElementById("status").dataset;
  frame.dataset.localStatus = status;
  const open = [...document.querySelectorAll(ASKED)].filter(isOpen);
  frame.dataset.localAsked = open.map((form) => form.dataset.prompt).join(" ");
  frame.dataset.localBoard = document.querySelector("[data-board]")?.dataset.board ?? "";
  frame.toggleAttribute("data-local-lesson", Boolean(document.querySelector("[data-lesson]")));
  for (const seat of document.querySelectorAll("#seats > li")) {
    seat.toggleAttribute("data-local-awaited", awaited.split(" ").includes(seat.dataset.place));
  }
}

// A phone's keyboard leaves little room, so what is being written in gets it.
function noteWriting() {
  const box = document.activeElement;
  const cramped = box?.matches(TYPED_IN) && innerHeight < 480;
  frame.dataset.localWriting = cramped ? (box.closest(".asking") ? "asking" : "elsewhere") : "";
  if (cramped) box.scrollIntoView({ block: "nearest" });
}

onUpdate(describe);
document.addEventListener("toggle", describe, true);
// Only the keyboard's closing gives the room back, or a Send button would move from under the finger.
document.addEventListener("focusin", ({ target }) => target.matches(TYPED_IN) && noteWriting());
addEventListener("resize", noteWriting);
document.addEventListener("tableside:sending", ({ target: form, detail: sending }) => {
  if (form.matches("[data-prompt]:not([data-optional])"))
    frame.toggleAttribute("data-local-answered", sending);
});
onUpdate(
  () => document.querySelector("[data-local-sending]") || frame.removeAttribute("data-local-answered"),
);
