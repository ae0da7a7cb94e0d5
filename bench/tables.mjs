// One room of four sockets, for each server. Both speak the wire protocol directly, so the load is light.
// They offer compression as a browser does.
import { once } from "node:events";
import WebSocket from "ws";

// No two players share a name, so that no server gains from rooms being alike.
let players = 0;
const name = () => `Player ${players++}`;

class Table {
  sockets = [];
  closed = 0;
  wires = [];
  onMessage = () => {};

  get bytes() {
    return this.wires.reduce((total, wire) => total + wire.bytesRead, 0);
  }

  async connect(seat, url, headers = {}) {
    const socket = (this.sockets[seat] = new WebSocket(url, { headers }));
    socket.on("close", () => this.closed++);
    socket.on("upgrade", (response) => this.wires.push(response.socket));
    socket.on("message", (data) => {
      if (this.read(seat, data.toString())) this.onMessage(seat);
    });
    await once(socket, "open");
  }
}

export class Tableside extends Table {
  answers = [];
  asked = null;

  async open(port) {
    const cookies = [];
    const post = async (seat, path, fields) => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method: "POST",
        body: new URLSearchParams(fields),
        headers: cookies[seat] ? { cookie: cookies[seat] } : {},
        redirect: "manual",
      });
      if (response.status !== 303) throw new Error(`${path} answered ${response.status}`);
      cookies[seat] = response.headers.get("set-cookie").split(";")[0];
      return response.headers.get("location");
    };
    const room = await post(0, "/rooms", { game: "alien-terror", name: name() });
    for (const seat of [1, 2, 3]) await post(seat, `${room}/join`, { name: name() });
    await post(0, `${room}/start`, {});
    for (const seat of [0, 1, 2, 3]) await this.connect(seat, `ws://127.0.0.1:${port}${room}/ws`, { cookie: cookies[seat] });
    // The page's heartbeat after 3 s of silence, from a player who is looking at the table.
    for (const socket of this.sockets) {
      const beat = () => socket.send('{"do":"ping","tab":"table"}');
      const timer = setTimeout(beat, 3000);
      socket.on("message", () => timer.refresh());
      beat();
    }
  }

  // Fills in the first question as a player might: its preselected choices, or else any legal one.
  read(seat, html) {
    if (html === '{"pong":true}') return false;
    if (html.includes('class="refusal"')) throw new Error(html);
    const form = html.match(/<form [^>]*data-prompt="\w+" +aria.*?<\/form>/s)?.[0];
    const withdrawn = /id="prompts"|id="(alternatives|prompt-[0-9a-f]{24})" hx-swap-oob="delete"/.test(html);
    if (!form && !withdrawn && !html.includes('value="rematch"')) return true;
    const choices = {};
    const answer = {};
    for (const [, type, name, value, state] of form?.matchAll(/<input type="(\w+)" name="(\w+)" value="([^"]*)"( \w+)?/g) ?? []) {
      if (type === "checkbox") (answer[name] ??= []).push(value);
      else if (type === "hidden" || state === " checked") answer[name] = value;
      else if (state !== " disabled") (choices[name] ??= []).push(value);
    }
    for (const [name, values] of Object.entries(choices)) answer[name] ??= values[Math.floor(Math.random() * values.length)];
    const rematch = seat === 0 && html.includes('value="rematch"') && { do: "rematch", token: "rematch" };
    this.answers[seat] = form ? answer : rematch;
    return true;
  }

  get ready() {
    const landed = !this.asked || this.answers[this.asked.seat]?.token !== this.asked.token;
    return landed && this.answers.some(Boolean);
  }

  move() {
    const seat = this.answers.findIndex(Boolean);
    this.asked = { seat, token: this.answers[seat].token };
    this.sockets[seat].send(JSON.stringify(this.answers[seat]));
  }
}

export class Peer extends Table {
  states = [];
  sent = 0;

  async open(port) {
    const post = async (path, body) => {
      const options = { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
      return (await fetch(`http://127.0.0.1:${port}/games/hands/${path}`, options)).json();
    };
    this.match = (await post("create", { numPlayers: 4 })).matchID;
    this.credentials = [];
    for (const seat of [0, 1, 2, 3]) {
      const joined = await post(`${this.match}/join`, { playerID: String(seat), playerName: name() });
      this.credentials[seat] = joined.playerCredentials;
    }
    for (const seat of [0, 1, 2, 3]) await this.connect(seat, `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  }

  emit(seat, ...event) {
    this.sockets[seat].send(`42/hands,${JSON.stringify(event)}`);
  }

  read(seat, packet) {
    if (packet[0] === "0") this.sockets[seat].send("40/hands,");
    else if (packet === "2") this.sockets[seat].send("3");
    else if (packet.startsWith("40")) this.emit(seat, "sync", this.match, String(seat), this.credentials[seat], 4);
    if (!packet.startsWith("42")) return false;
    const [kind, , body] = JSON.parse(packet.slice("42/hands,".length));
    if (kind !== "sync" && kind !== "update") return false;
    this.states[seat] = kind === "sync" ? body.state : body;
    return true;
  }

  get ready() {
    return this.states[this.sent % 4]?._stateID === this.sent;
  }

  move() {
    const seat = this.sent % 4;
    const payload = { type: "play", args: [this.states[seat].G.mine.hand[0]], playerID: String(seat), credentials: this.credentials[seat] };
    this.emit(seat, "update", { type: "MAKE_MOVE", payload }, this.sent++, this.match, String(seat));
  }
}
