// Holds each of the socket's messages back until the beats before it, and its own, have played.
import { addLine, numbering, numberOf } from "../feed.js";
import { hasShow } from "./cues.js";
import { wantsShow } from "./pace.js";
import { isPlaying, play, skip } from "./player.js";

// After a long absence there is too much to watch in a few seconds, and the replay is offered instead.
const MOST_LINES_MADE_UP = 15;

let lastLine = numberOf(document.getElementById("lines").lastElementChild);
let numbered = numbering(document.getElementById("feed"));
let closed = false;

// The lines that are new and belong to the board that is on the page. One that is offstage is not the table.
function newLines(incoming) {
  const whole = incoming.getElementById("feed");
  const lines = [...incoming.querySelectorAll("#lines > li")];
  const sameFeed = !whole || numbering(whole) === numbered;
  const fresh = lines.filter((line) => numberOf(line) > lastLine && !line.matches(".undone"));
  if (whole || lines.length) lastLine = numberOf(lines.at(-1));
  if (whole) numbered = numbering(whole);
  if (!sameFeed || !document.querySelector("[data-board]:not([data-offstage])")) return [];
  return whole && fresh.length > MOST_LINES_MADE_UP ? [] : fresh;
}

function swap(source, text) {
  if (closed) return null;
  return htmx.swap({ sourceElement: source, target: source, swap: "none", text });
}

document.addEventListener("htmx:ws:before:message:incoming", (event) => {
  const text = event.detail.message.data;
  if (!text.startsWith("<")) return;
  const update = Object.assign(document.createElement("template"), { innerHTML: text });
  const incoming = update.content;
  const lines = newLines(incoming);
  const show = wantsShow() && hasShow(lines);
  if (!show && !isPlaying()) return;
  event.preventDefault();
  if (!show) return play({ finish: () => swap(event.target, text) });
  // Each line joins the feed as it is told, and so must not come again with the board.
  incoming.querySelector('#lines[hx-swap-oob="beforeend"]')?.remove();
  if (incoming.querySelector('#status[data-status="over"]')) {
    document.dispatchEvent(new CustomEvent("tableside:ending"));
  }
  const tell = (line) => closed || addLine(line.cloneNode(true));
  play({ lines, incoming, tell, finish: () => swap(event.target, update.innerHTML) });
});

document.addEventListener("tableside:closed", () => {
  closed = true;
  skip();
});

// Whoever is already making a move has seen enough.
document.addEventListener("submit", skip, true);
document.addEventListener("pointerdown", ({ target }) => target.closest(".asking") && skip());
document.addEventListener("keydown", ({ key }) => key === "Escape" && skip());
