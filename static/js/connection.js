// The heartbeat that htmx lacks, and the visible connection state.
import { shown } from "./tabs.js";
import { notify } from "./updates.js";

const PING_AFTER_SILENCE = 3000;
const PONG_WITHIN = 5000;
const SHUT_OUT = 4403;
const LABELS = { live: "Live", lost: "Reconnecting…", closed: "Closed" };

let connection = null;
let unansweredSince = 0;
let nextBeat = 0;
let warnedOffline = false;

function show(state) {
  const light = document.getElementById("connection");
  if (light.dataset.state === state) return;
  light.dataset.state = state;
  light.textContent = LABELS[state];
}

// close() would wait for a handshake that a dead line never completes.
function abandon(socket) {
  unansweredSince = 0;
  socket.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  socket.addEventListener("close", (event) => event.stopImmediatePropagation(), { capture: true });
  socket.close();
}

function putOffBeat() {
  clearTimeout(nextBeat);
  nextBeat = setTimeout(beat, PING_AFTER_SILENCE);
}

function beat() {
  putOffBeat();
  const socket = connection?.socket;
  if (!socket || socket.readyState > WebSocket.OPEN) return;
  if (unansweredSince && Date.now() - unansweredSince > PONG_WITHIN) return abandon(socket);
  unansweredSince ||= Date.now();
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: "ping", tab: shown }));
}

putOffBeat();
document.addEventListener("visibilitychange", beat);
// The server draws the notes only for a page that shows them.
document.addEventListener("tableside:tab", beat);
// A page restored by the Back button has missed everything since it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.addEventListener("htmx:ws:before:connection", (event) => (connection = event.detail.connection));

document.addEventListener("htmx:ws:after:connection", (event) => {
  event.detail.connection.socket.addEventListener("close", shutOut);
});

function shutOut({ code, reason }) {
  if (code !== SHUT_OUT) return;
  show("closed");
  notify(reason);
}

document.addEventListener("htmx:ws:before:message:incoming", (event) => {
  connection = event.detail.connection;
  connection.socket?.addEventListener("close", shutOut);
  unansweredSince = 0;
  // A new socket has yet to hear which tab is on show.
  if (document.getElementById("connection").dataset.state === "live") putOffBeat();
  else beat();
  show("live");
  if (warnedOffline) notify("");
  warnedOffline = false;
});

document.addEventListener("htmx:ws:close", (event) => {
  unansweredSince = 0;
  show(event.detail.code === SHUT_OUT ? "closed" : "lost");
});

// htmx would queue clicks made offline and replay them into a table that has moved on.
document.addEventListener("htmx:ws:before:message:outgoing", (event) => {
  if (document.getElementById("connection").dataset.state !== "lost") return notify("");
  event.preventDefault();
  warnedOffline = true;
  notify("The connection is down, so that was not sent. Try again when it says Live.");
});

document.addEventListener("click", (event) => event.target.closest("#notice, #prompts summary") && notify(""));
