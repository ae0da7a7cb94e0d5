// Dragging a piece marked data-drag is tapping it, and then tapping the lit thing that it is dropped on.
// A drop only fills the form in. It fires "tableside:drop" with the place, for a map that has no such things.
import { frameOf, isDrawn } from "./beats/geometry.js";

const DRAG_PX = 8;

let drag = null;
let droppedAt = Number.NEGATIVE_INFINITY;

const tap = (element) => element.dispatchEvent(new CustomEvent("click", { bubbles: true }));

// A copy follows the finger, so an update that comes meanwhile finds the board as it left it.
function lift(piece) {
  const copy = piece.cloneNode(true);
  for (const one of [copy, ...copy.querySelectorAll("[id]")]) one.removeAttribute("id");
  for (const name of ["data-pick", "data-drag"]) copy.removeAttribute(name);
  copy.toggleAttribute("data-local-dragged", true);
  if (isDrawn(piece)) return piece.parentElement.appendChild(copy);
  const { x, y, width, height } = piece.getBoundingClientRect();
  const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(copy.style, box, { position: "fixed", zIndex: 8, margin: 0 });
  return document.body.appendChild(copy);
}

function follow({ piece, copy, start }, event) {
  const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
  if (!isDrawn(piece)) {
    copy.style.transform = `translate(${dx}px, ${dy}px)`;
  } else if (copy.isConnected) {
    const { scale } = frameOf(copy.parentElement);
    copy.setAttribute(
      "transform",
      `translate(${dx / scale} ${dy / scale}) ${piece.getAttribute("transform") ?? ""}`,
    );
  }
}

function drop(piece, { clientX, clientY }) {
  const beneath = document
    .elementsFromPoint(clientX, clientY)
    .map((one) => one.closest("[data-local-legal]"));
  const target = beneath.find((one) => one && one !== piece && !one.matches("[data-drag]"));
  if (target) tap(target);
  piece.dispatchEvent(new CustomEvent("tableside:drop", { bubbles: true, detail: { clientX, clientY } }));
}

function letGo() {
  drag?.copy?.remove();
  drag = null;
}

document.addEventListener("pointerdown", (event) => {
  const piece = !drag && !event.button && event.target.closest("[data-drag]");
  letGo();
  droppedAt = Number.NEGATIVE_INFINITY;
  if (piece) drag = { piece, start: event };
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.start.pointerId) return;
  const { piece, start } = drag;
  if (!drag.copy && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PX)
    return;
  if (!drag.copy && !piece.matches("[data-local-picked]")) tap(piece);
  drag.copy ??= lift(piece);
  follow(drag, event);
});

document.addEventListener("pointerup", (event) => {
  const piece = drag?.copy && drag.piece;
  letGo();
  if (!piece) return;
  droppedAt = event.timeStamp;
  drop(piece, event);
});

document.addEventListener("pointercancel", letGo);
// Safari ignores touch-action on a part of a drawing, and would scroll.
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

// A mouse follows a drag with a click of its own. One that follows a new press is the player's.
addEventListener(
  "click",
  (event) => event.isTrusted && event.timeStamp - droppedAt < 50 && event.stopPropagation(),
  true,
);
