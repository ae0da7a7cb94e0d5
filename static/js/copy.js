// Copy buttons. Friends on a LAN use plain HTTP, where there is no navigator.clipboard.
import { _ } from "./words.js";

function copyBySelection(text, button) {
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
  button.after(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const text = button.dataset.copy;
  const modern = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  button.textContent = modern || copyBySelection(text, button) ? _("Copied") : _("Copy it from the line above");
});
