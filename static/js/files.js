// Refuses an oversize file before it is sent: the server would cut off the rest of its form too.
import { _ } from "./words.js";

const KB = 1024;
const MB = 1024 * KB;

export function overTheLimit(largest) {
  if (largest < MB) return _("The file is over the size limit of {size} KB.", { size: largest / KB });
  return _("That file is over the size limit of {size} MB.", { size: largest / MB });
}

document.addEventListener("change", ({ target: box }) => {
  if (!box.matches("input[data-largest]")) return;
  const largest = Number(box.dataset.largest);
  const over = [...box.files].some((file) => file.size > largest);
  box.setCustomValidity(over ? overTheLimit(largest) : "");
  if (over) box.reportValidity();
});
