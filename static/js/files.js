// Refuses an oversize file before it is sent: the server would cut off the rest of its form too.
import { _ } from "./words.js";

document.addEventListener("change", ({ target: box }) => {
  if (!box.matches("input[data-largest]")) return;
  const largest = Number(box.dataset.largest);
  const over = [...box.files].some((file) => file.size > largest);
  box.setCustomValidity(
    over ? _("The file is over the size limit of {size} KB.", { size: largest / 1024 }) : "",
  );
  if (over) box.reportValidity();
});
