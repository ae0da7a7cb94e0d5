// Tells the stylesheet what is in the dock: Firefox 115 has no :has().
import { onUpdate } from "../../js/updates.js";

function noteLongForm() {
  const open = document.querySelector("#prompts .roomy[open]");
  document.querySelector(".room")?.toggleAttribute("data-local-roomy", Boolean(open));
}

document.addEventListener("toggle", noteLongForm, true);
onUpdate(noteLongForm);

document.addEventListener("tableside:preview", ({ target }) => {
  target.closest("form")?.toggleAttribute("data-local-previewed", target.hasChildNodes());
});
