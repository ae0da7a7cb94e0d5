// A picture that is picked, dropped or pasted is uploaded, and then chosen in the field that it was meant for.
import { caughtUp } from "./beats/player.js";
import { receipt } from "./connection.js";
import { CONTROLS } from "./controls.js";
import { keyOf } from "./drafts.js";
import { overTheLimit } from "./files.js";
import { notify, onUpdate, withdraw } from "./updates.js";
import { upload } from "./uploads.js";
import { _ } from "./words.js";

const TAKER = "[data-takes-picture]";
const NOT_YET = _("The picture is still on its way. Try again when it shows.");
const uploading = new Set();
const { here } = document.querySelector(".room").dataset;

const isInSight = (element) => element.offsetParent && !element.closest("details:not([open])");
const hasFiles = ({ dataTransfer }) => dataTransfer?.types.includes("Files");

// The field that was aimed at, or the one in the same form, or the one that the game says takes strays.
function takerFor(target) {
  const near = target.closest(TAKER) ?? target.closest("form")?.querySelector(TAKER);
  const pane = document.querySelector(".stage > [data-local-shown]");
  const inSight = [...pane.querySelectorAll(TAKER)].filter(isInSight);
  return near ?? pane.querySelector(`[data-takes-strays] ${TAKER}`) ?? inSight[0];
}

async function send(file, largest) {
  if (file.size > largest) return notify(overTheLimit(largest));
  const fields = new FormData();
  fields.append("file", file);
  const reply = await upload(`${here}/pictures`, fields);
  return reply && JSON.parse(reply).picture;
}

// The form may have been drawn anew meanwhile. One that asks for nothing else is sent.
async function choose(picture, key, name) {
  await receipt();
  await caughtUp();
  const form = [...document.querySelectorAll("form[data-prompt]")].find((one) => keyOf(one) === key);
  if (!form) return notify(_("That form has closed. The picture is kept, under Room."));
  form.elements[name].value = picture;
  form.elements[name].dispatchEvent(new Event("change", { bubbles: true }));
  const asked = [...form.querySelectorAll(CONTROLS)].filter((one) => !one.closest(".without-scripts"));
  if (asked.length === 1) form.requestSubmit();
}

async function take(files, taker) {
  const largest = Number(taker.querySelector("[data-picture]").dataset.picture);
  const menu = taker.querySelector("select");
  if (!menu) {
    for (const file of files) if (!(await send(file, largest))) break;
    return;
  }
  const key = keyOf(menu.form);
  const { form } = menu;
  uploading.add(form);
  const picture = await send(files[0], largest);
  uploading.delete(form);
  withdraw(NOT_YET);
  if (picture) await choose(picture, key, menu.name);
}

function showChosen() {
  for (const field of document.querySelectorAll(".picture-field")) {
    const { value } = field.querySelector("select");
    const thumbnail = field.querySelector("img");
    thumbnail.hidden = !value;
    if (value && !thumbnail.src.includes(value)) thumbnail.src = `${here}/pictures/${value}?size=small`;
  }
}

document.addEventListener("change", ({ target: box }) => {
  showChosen();
  if (!box.matches("[data-picture]") || !box.files.length) return;
  take([...box.files], box.closest(TAKER));
  box.value = "";
});

// Sent now, the form would go without its picture.
document.addEventListener(
  "submit",
  (event) => {
    if (!uploading.has(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    notify(NOT_YET);
  },
  true,
);

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // A word processor offers a picture of the text too.
  const isText = types.includes("text/plain") && event.target.matches("input, textarea");
  const taker = files.length && !isText && takerFor(event.target);
  if (!taker) return;
  event.preventDefault();
  take([...files], taker);
});

// Left to the browser, a dropped picture would replace the page.
document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());

document.addEventListener("drop", (event) => {
  if (!hasFiles(event) || event.target.matches("input[data-largest]")) return;
  event.preventDefault();
  const taker = takerFor(event.target);
  if (taker) take([...event.dataTransfer.files], taker);
  else notify(_("Nothing here takes a picture."));
});

onUpdate(showChosen);
