// Follows each form from the tap to the server's receipt, and says so when it does not arrive.
import { caughtUp } from "./beats/player.js";
import { receipt } from "./connection.js";
import { notify, withdraw } from "./updates.js";
import { upload } from "./uploads.js";
import { _ } from "./words.js";

const SLOW_AFTER_MS = 1500;
const SLOW = _("Still sending. The connection is slow or down, so that may not have arrived.");
const LOST = _("The connection dropped, and that did not arrive. Send it again.");
const UNSURE = _(
  "The connection dropped, so that may not have arrived. Look in the feed before you repeat it.",
);

function setSending(form, sending) {
  form.toggleAttribute("data-local-sending", sending);
  form.dispatchEvent(new CustomEvent("tableside:sending", { bubbles: true, detail: sending }));
}

async function follow(form, delivery, isSlowByNature = false) {
  setSending(form, true);
  const slow = isSlowByNature ? 0 : setTimeout(notify, SLOW_AFTER_MS, SLOW);
  const delivered = await delivery;
  clearTimeout(slow);
  withdraw(SLOW);
  await caughtUp();
  setSending(form, false);
  // An answer that landed has spent its token, and its form has gone.
  if (!delivered && form.isConnected) notify(form.dataset.prompt ? LOST : UNSURE);
}

// Left to the browser, an upload would load the page anew and lose whatever else is unsent.
async function sendWithFile(form) {
  await upload(form.getAttribute("action"), new FormData(form));
  await receipt();
  return true;
}

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => follow(form, receipt()));

document.addEventListener("submit", (event) => {
  if (event.target.enctype !== "multipart/form-data") return;
  event.preventDefault();
  follow(event.target, sendWithFile(event.target), true);
});

// The stylesheet stops a second tap on a form that is on its way, and this stops a second Enter.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-local-sending] :is(input, button)"))
    event.preventDefault();
});
