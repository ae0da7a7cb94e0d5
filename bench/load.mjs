// Drives one server on loopback and prints its figures as JSON. It is bounded in moves and in time.
// Usage: load.mjs tableside|peer PORT SERVER_PID ROOMS SECONDS_BETWEEN_MOVES PACED_MOVES FLAT_OUT_SECONDS
// With no seconds flat out it is a soak: rooms start at every stage of a game and play rematches, as on a
// server that has been up for long, so that games growing older do not look like a leak. Then everyone leaves.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Peer, Tableside } from "./tables.mjs";

const MOST_MOVES = 68; // within one game on either server
const MOVES_IN_A_GAME = 80; // or a few less
const LULL_SECONDS = 150; // long enough for the collector's full round, which waits until no room is open
const [kind, ...numbers] = process.argv.slice(2);
const [port, pid, rooms, interval, pacedMoves, flatOutSeconds] = numbers.map(Number);

const memory = () => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

function until(table, condition) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("A move never landed")), 60_000);
    const check = () => condition() && (clearTimeout(timer), resolve(), true);
    table.onMessage = (seat) => {
      table.arrived[seat] ??= performance.now();
      check();
    };
    check();
  });
}

async function openTables(count) {
  const tables = Array.from({ length: count }, () => new (kind === "peer" ? Peer : Tableside)());
  const waiting = [...tables];
  const opener = async () => {
    for (let table; (table = waiting.pop()); ) {
      Object.assign(table, { moves: 0, arrived: [] });
      await table.open(port);
      await until(table, () => table.ready);
    }
  };
  await Promise.all(Array.from({ length: 4 }, opener));
  return tables;
}

async function move(table) {
  table.arrived = [];
  table.moves++;
  table.move();
  await until(table, () => table.ready);
}

// A move that some seat may not know of sends that seat nothing, and so gives no sample.
async function paced(tables) {
  const start = performance.now();
  const times = [];
  const play = async (table, place) => {
    for (let n = 0; n < pacedMoves; n++) {
      await sleep(start + (n + place / tables.length) * interval * 1000 - performance.now());
      const sent = performance.now();
      await Promise.all([move(table), sleep(interval * 900)]);
      if (table.arrived.filter(Boolean).length === 4) times.push(Math.max(...table.arrived) - sent);
    }
  };
  await Promise.all(tables.map(play));
  return times;
}

async function flatOut(tables, seconds) {
  const start = performance.now();
  let moves = 0;
  const play = async (table) => {
    for (; table.moves < MOST_MOVES && performance.now() - start < seconds * 1000; moves++) await move(table);
  };
  await Promise.all(tables.map(play));
  return moves / ((performance.now() - start) / 1000);
}

async function stagger(tables) {
  const play = async (table, place) => {
    for (let n = 0; n < (place / tables.length) * MOVES_IN_A_GAME; n++) await move(table);
  };
  await Promise.all(tables.map(play));
}

async function leave(tables) {
  for (const table of tables) {
    for (const socket of table.sockets) socket.close();
    await sleep(10);
  }
}

async function longestWaitInALull() {
  const end = performance.now() + LULL_SECONDS * 1000;
  let longest = 0;
  while (performance.now() < end) {
    const sent = performance.now();
    // A connection of its own, since a long pause would time out one that was kept.
    const [response] = await once(get(`http://127.0.0.1:${port}/healthz`, { agent: false }), "response");
    response.resume();
    longest = Math.max(longest, performance.now() - sent);
    await sleep(50);
  }
  return longest;
}

const warmUp = await openTables(5); // for the server's caches and the JIT
await flatOut(warmUp, 5);
await leave(warmUp);
const before = memory();
const tables = await openTables(rooms);
if (!flatOutSeconds) await stagger(tables);
await sleep(1000);
const memoryByMinute = [];
const sampler = setInterval(() => memoryByMinute.push(Math.round(memory() / 1024)), 59_000);
const times = await paced(tables);
clearInterval(sampler);
const kbPerSeat = (memory() - before) / (rooms * 4);
const movesPerSecond = flatOutSeconds ? await flatOut(tables, flatOutSeconds) : 0;
const sum = (field) => tables.reduce((total, table) => total + table[field], 0);
const figures = {
  moves_per_second: movesPerSecond,
  median_ms: percentile(times, 0.5),
  p99_ms: percentile(times, 0.99),
  longest_ms: times.reduce((longest, time) => Math.max(longest, time)),
  kb_per_seat: kbPerSeat,
  kb_sent_per_move: sum("bytes") / sum("moves") / 1024,
  moves: sum("moves"),
  sockets_dropped: sum("closed"),
  mb_by_minute: memoryByMinute,
};
if (!flatOutSeconds) [figures.longest_ms_in_lull] = await Promise.all([longestWaitInALull(), leave(tables)]);
console.log(JSON.stringify(figures));
process.exit(0);
