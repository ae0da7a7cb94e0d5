// What the shared picks and drags cannot know about the map.
import { notify } from "../../js/updates.js";
import { _ } from "../../js/words.js";

const isAsked = (prompt) => Boolean(document.querySelector(`form[data-prompt="${prompt}"]`));

// The forms list only what is legal, so they have no reason to give for the rest.
function whyNot(tapped) {
  if (tapped.matches(".alien")) return isAsked("hold") && !isAsked("attack") && _("You have no shot at it.");
  if (!tapped.matches(".quadrant")) return "";
  if (isAsked("place")) return _("That quadrant already has a feature.");
  if (isAsked("alien")) return _("An alien steps toward the nearest trooper, or into cover.");
  if (tapped.querySelector(".acting")) return "";
  return isAsked("move") && _("Too far: a move goes to a neighbouring quadrant.");
}

// On the window, so that it comes after the picks have cleared the last notice.
addEventListener("click", ({ target }) => {
  const tapped = target.closest?.("[data-board] [data-pick]");
  if (!tapped || target.matches(".term")) return;
  const reason = !tapped.matches("[data-local-legal]") && whyNot(tapped);
  if (reason) notify(reason);
});

// A trooper who is dropped on an alien means to go there, and not to shoot.
document.addEventListener("tableside:drop", ({ detail: { clientX, clientY } }) => {
  const beneath = document.elementsFromPoint(clientX, clientY);
  beneath.find((one) => one.matches(".quadrant"))?.click();
});

// A ping can always be sent again, so its form would otherwise stay open for good.
document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  if (form.dataset.prompt === "ping") form.closest(".prompt-group").open = false;
});
