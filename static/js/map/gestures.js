// Tells taps, drags, pinches and the wheel apart on the map. drags.js has the drag of a piece.
import * as camera from "./camera.js";

const DRAG_PX = 8;
const pointers = new Map();
let dragged = false;
let onAPiece = false;
let played = false;

const isOnMap = (event) => Boolean(event.target.closest("#map"));
// A press clears the meaning that was shown, so one that is there as the finger lifts comes from a hold.
const wasHeld = () => document.getElementById("meaning")?.hasChildNodes();
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

// `tap` says whether it did anything. `drag` is given each stretch that one finger covers, and whether it is the first.
// `lift` follows a drag, and is told whether it was completed: a second finger makes it a pinch instead.
export function watchGestures({ tap, drag, lift = () => {} }) {
  let dragging = false;
  const endDrag = (completed) => {
    if (dragging) lift(completed);
    dragging = false;
  };
  document.addEventListener("pointerdown", () => endDrag(false));
  document.addEventListener("pointercancel", () => endDrag(false));
  document.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before || (!dragged && apart(before, event) < DRAG_PX)) return;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    if (other) camera.zoom(apart(event, other) / (apart(before, other) || 1), camera.onTable(other));
    else if (!onAPiece) drag(before, event, !dragged);
    dragging ||= !(other || onAPiece || dragged);
    dragged = true;
    pointers.set(event.pointerId, event);
  });
  document.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    played = dragged || wasHeld() || tap(event);
    endDrag(true);
  });
}

document.addEventListener("pointerdown", (event) => {
  if (event.button || !isOnMap(event)) return;
  dragged = pointers.size > 0;
  onAPiece = !dragged && Boolean(event.target.closest("[data-drag]"));
  pointers.set(event.pointerId, event);
});

document.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

// A tap is taken when the finger lifts, since browsers drop the click that follows a quick drag.
// So picks.js must leave a real click alone if the tap has played, and meanings.js must explain one that has not.
document.addEventListener(
  "click",
  (event) => event.isTrusted && played && isOnMap(event) && event.preventDefault(),
  true,
);

function zoomByWheel(event) {
  if (!isOnMap(event)) return;
  event.preventDefault();
  camera.zoom(Math.exp(-event.deltaY / 500), camera.onTable(event));
}
document.addEventListener("wheel", zoomByWheel, { passive: false });
