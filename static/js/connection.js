// The heartbeat and the receipts that htmx lacks, and the visible connection state.
import { setServerTime } from "./countdown.js";
import { noteConnected, reconnect } from "./reconnect.js";
import { shown } from "./tabs.js";
import { notify } from "./updates.js";
import { _ } from "./words.js";

const PING_AFTER_SILENCE = 3000;
const PONG_WITHIN = 5000;
const SHUT_OUT = 4403;
const LOCKED_OUT = 4423;
const LABELS = { live: _("Live"), lost: _("Reconnecting…"), closed: _("Closed") };

let connection = null;
let unansweredSince = 0;
let nextBeat = 0;
let warned = false;
let lastNumber = 0;
let receipts = [];

const state = () => document.getElementById("connection").dataset.state;

function show(next) {
  if (state() === next) return;
  const light = document.getElementById("connection");
  light.dataset.state = next;
  light.textContent = LABELS[next];
}

// Says something that holds only until the connection is back.
function warn(sentence) {
  warned = true;
  notify(sentence);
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
  if (socket.readyState === WebSocket.OPEN)
    socket.send(JSON.stringify({ do: "ping", tab: shown, number: lastNumber }));
}

// Settles once the page has what came of all that it has sent. It gives false if the line broke meanwhile.
export function receipt() {
  return new Promise((settle) => {
    lastNumber += 1;
    receipts.push({ number: lastNumber, socket: connection?.socket, settle });
    beat();
  });
}

function hearPong({ number, now }) {
  setServerTime(now);
  for (const one of receipts) if (one.number <= number) one.settle(one.socket === connection.socket);
  receipts = receipts.filter((one) => one.number > number);
}

// Whoever is shut out may no longer be allowed to see what is on the page.
function clearTable() {
  for (const panel of document.querySelectorAll(
    "#board, #notes, #prompts, #room, #chat, #seats, #earlier, #lines, #subtitle, #clues, #status",
  )) {
    panel.replaceChildren();
  }
  document.getElementById("status").classList.remove("your-move");
}

function shutOut({ code, reason }) {
  if (code === LOCKED_OUT) return warn(reason);
  if (code !== SHUT_OUT) return;
  show("closed");
  clearTable();
  notify(reason);
  document.dispatchEvent(new CustomEvent("tableside:closed"));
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

document.addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  connection = detail.connection;
  connection.socket?.addEventListener("close", shutOut);
  unansweredSince = 0;
  // A new socket has yet to hear which tab is on show.
  if (state() === "live") putOffBeat();
  else beat();
  show("live");
  noteConnected();
  if (warned) notify("");
  warned = false;
  if (detail.message.data.startsWith('{"pong"')) hearPong(JSON.parse(detail.message.data));
});

document.addEventListener("htmx:ws:close", (event) => {
  unansweredSince = 0;
  show(event.detail.code === SHUT_OUT ? "closed" : "lost");
  if (event.detail.reason === "closed" && event.detail.code !== SHUT_OUT) reconnect();
});

// htmx would queue clicks made offline and replay them into a table that has moved on.
document.addEventListener(
  "submit",
  (event) => {
    if (!event.target.hasAttribute("hx-ws:send")) return;
    if (state() !== "lost") return notify("");
    event.preventDefault();
    event.stopPropagation();
    warn(_("The connection is down, so that was not sent. Try again in a moment."));
  },
  true,
);

document.addEventListener("click", (event) => {
  if (state() !== "closed" && event.target.closest("#notice, #prompts summary")) notify("");
});
