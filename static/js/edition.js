// Another game, or another pack, needs other styles, scripts and art: a new page.
import { reloadNow } from "./reload.js";

const EDITION = /<div[^<>]* data-edition="(\d+)"/;
const { edition } = document.getElementById("feed").dataset;
let isLeaving = false;

document.addEventListener("htmx:ws:before:message:incoming", (event) => {
  const [, sent = edition] = event.detail.message.data.match(EDITION) ?? [];
  if (sent === edition && !isLeaving) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!isLeaving) reloadNow();
  isLeaving = true;
});
