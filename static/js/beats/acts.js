// What each kind of beat looks like. rules/core/beats.py says what each means.
// A beat whose piece or place is not on this board is left out.
import { beatsOf } from "./cues.js";
import { along, centreOf, frameOf, isDrawn } from "./geometry.js";

const MANY_DICE = 8;
const EDGE_PX = 44;

const eased = (share) => share * share * (3 - 2 * share);
const thereAndBack = (share) => (share < 1 ? Math.sin(Math.PI * share) : 0);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function artOf(line, name) {
  const art = line.querySelector(`[data-art="${CSS.escape(name)}"]`);
  return [...(art?.cloneNode(true).children ?? [])];
}

// The offset that would bring a piece to a point of the screen.
function offsetTo(piece, point, scenery) {
  const { x, y } = scenery.pose(piece);
  const { scale } = frameOf(piece.parentElement);
  const now = centreOf(piece);
  return { x: x + (point.x - now.x) / scale, y: y + (point.y - now.y) / scale };
}

// In a grid, a piece joins the others in its place. On a drawn map it only changes position.
function holderAt(place, piece, scenery) {
  const container = !isDrawn(piece) && !piece.matches(".stand-in") && scenery.piece(place);
  if (!container) return null;
  return container.matches("[data-holds]") ? container : container.querySelector("[data-holds]");
}

function showHealth(piece, number, scenery) {
  if (number === null) return;
  for (const gauge of [piece, ...piece.querySelectorAll("[data-health]")]) {
    const look = gauge.dataset.health;
    if (look === "number") scenery.write(gauge, number);
    if (look === "ring")
      scenery.set(gauge, "stroke-dasharray", `${number} ${gauge.getAttribute("pathLength")}`);
    for (const [count, pip] of look === "pips" ? [...gauge.children].entries() : []) {
      scenery.keep(pip, "class");
      pip.classList.toggle("lost", count >= number);
    }
  }
}

function float(classes, point, words, scenery, ms) {
  const effect = scenery.effect(`float ${classes}`, { text: words, properties: { ms: `${ms}ms` } });
  const { x, y, width } = scenery.local(point);
  const margin = effect.offsetWidth / 2;
  effect.style.setProperty("--x", `${clamp(x, margin, width - margin)}px`);
  effect.style.setProperty("--y", `${Math.max(y, EDGE_PX)}px`);
  return effect;
}

function ripple({ kind, look }, piece, scenery, ms) {
  return scenery.effect(`ripple ${kind} ${look}`, { at: centreOf(piece), properties: { ms: `${ms}ms` } });
}

function pulse(piece, scenery, ms) {
  scenery.tween(ms, (share) => scenery.pose(piece, { scale: 1 + 0.25 * thereAndBack(share) }));
}

// A card that lies on a piece for the rest of the scene.
function prop(beat, piece, { line, scenery, ms }, properties = {}) {
  const at = centreOf(piece);
  const { width, height } = piece.getBoundingClientRect();
  const { scale } = scenery.local(at);
  const all = { width: `${width / scale}px`, height: `${height / scale}px`, ms: `${ms}ms`, ...properties };
  return scenery.effect(`prop ${beat.kind}`, {
    at,
    content: artOf(line, beat.art),
    stays: true,
    properties: all,
  });
}

function stretch(from, to, scenery) {
  const [start, end] = [scenery.local(from), scenery.local(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  return { dx: `${dx}px`, dy: `${dy}px`, angle: `${Math.atan2(dy, dx)}rad` };
}

// Beats that act on a piece that is on the board. `points` are their places, on the screen.
const ON_A_PIECE = {
  shoots(beat, piece, { points: [target], scenery, ms }) {
    const at = centreOf(piece);
    const properties = { ms: `${ms}ms`, ...stretch(at, target, scenery) };
    return scenery.effect(`shot ${beat.look}`, { at, properties });
  },

  strikes(_beat, piece, { points: [target], scenery, ms }) {
    const path = [scenery.pose(piece), offsetTo(piece, target, scenery)];
    scenery.tween(ms, (share) => {
      const { x, y } = along(path, 0.7 * thereAndBack(share));
      scenery.pose(piece, { x, y });
    });
  },

  moves(beat, piece, { points, scenery, ms }) {
    const stops = [centreOf(piece), ...points];
    const holder = holderAt(beat.places.at(-1), piece, scenery);
    if (holder) {
      scenery.put(piece, holder);
      scenery.pose(piece, { x: 0, y: 0 });
      stops.splice(-1, 1, centreOf(piece));
    }
    const path = stops.map((point) => offsetTo(piece, point, scenery));
    scenery.tween(ms, (share) => scenery.pose(piece, along(path, eased(share))));
  },

  leaves(_beat, piece, { scenery, ms }) {
    scenery.tween(ms, (share) => scenery.pose(piece, { opacity: 1 - share, scale: 1 - share / 3 }));
  },

  falls(beat, piece, { scenery, ms }) {
    scenery.set(piece, "data-local-fallen", "");
    scenery.tween(ms, (share) => {
      scenery.pose(piece, { turn: 80 * eased(share), scale: 1 - share / 4, opacity: 1 - 0.75 * share });
    });
    return ripple(beat, piece, scenery, ms);
  },

  hurts(beat, piece, { scenery, ms }) {
    showHealth(piece, beat.number, scenery);
    ripple(beat, piece, scenery, ms);
    scenery.tween(ms, (share) => scenery.pose(piece, { turn: 14 * Math.sin(share * 22) * (1 - share) }));
    return float(beat.kind, centreOf(piece), beat.words, scenery, ms);
  },

  heals(beat, piece, { scenery, ms }) {
    showHealth(piece, beat.number, scenery);
    pulse(piece, scenery, ms);
    return float(beat.kind, centreOf(piece), beat.words, scenery, ms);
  },

  counts(beat, piece, { scenery, ms }) {
    showHealth(piece, beat.number, scenery);
    pulse(piece, scenery, ms);
  },

  marks(beat, piece, { scenery, ms }) {
    scenery.set(piece, "class", `${piece.getAttribute("class") ?? ""} ${beat.look}`);
    return ripple(beat, piece, scenery, ms);
  },

  slides(beat, piece, cue) {
    return prop(beat, piece, cue, stretch(centreOf(piece), cue.points[0], cue.scenery));
  },

  flips(beat, piece, cue) {
    const card = prop(beat, piece, cue);
    cue.scenery.tween(cue.ms / 3, (share) => cue.scenery.pose(piece, { scaleX: 1 - 0.99 * share }));
    return card;
  },
};

// Art whose root is marked data-piece is a whole piece, and can take its place among the others.
function understudy(beat, line) {
  const piece = artOf(line, beat.art).find((one) => one.matches("[data-piece]"));
  return piece && Object.assign(piece, { id: beat.piece });
}

// Puts a piece that is not yet on the board at its place, and gives it.
function bringOn(beat, { line, points: [at], scenery }) {
  const piece = scenery.newcomer(beat.piece) ?? understudy(beat, line);
  const holder =
    piece && (piece instanceof SVGGElement ? scenery.mapLayer : holderAt(beat.places[0], piece, scenery));
  if (!holder) {
    const standIn = scenery.effect("stand-in", { at, content: artOf(line, beat.art), stays: true });
    return Object.assign(standIn, { id: beat.piece });
  }
  // It is drawn as it ends the step, so a stylesheet may want to hide some of it.
  piece.toggleAttribute("data-local-new", true);
  scenery.put(piece, holder);
  if (isDrawn(piece)) scenery.pose(piece, offsetTo(piece, at, scenery));
  return piece;
}

// The dice land in the half of the board that is away from what they decide.
function awayFromTheAction(beats, scenery) {
  const subject = beats.map((beat) => scenery.locate(beat.piece || beat.places[0] || "")).findLast(Boolean);
  const place = subject && scenery.local(subject);
  return place && place.y > place.height / 2 ? "22%" : "78%";
}

const ON_THE_BOARD = {
  rolls(_beat, { line, scenery, ms }) {
    const content = [...line.querySelectorAll(".die")].map((die) => die.cloneNode(true));
    const properties = { ms: `${ms}ms`, y: awayFromTheAction(beatsOf(line), scenery) };
    return content.length
      ? scenery.effect(content.length > MANY_DICE ? "dice many" : "dice", { content, properties })
      : null;
  },

  appears(beat, cue) {
    const { scenery, ms } = cue;
    const piece = scenery.piece(beat.piece) ?? bringOn(beat, cue);
    showHealth(piece, beat.number, scenery);
    const effect = ripple(beat, piece, scenery, ms);
    scenery.tween(ms, (share) => {
      scenery.pose(piece, {
        opacity: Math.min(2 * share, 1),
        scale: 0.3 + 0.7 * share + thereAndBack(share) / 2,
      });
    });
    return effect;
  },

  floats(beat, { points: [at], scenery, ms }) {
    return float(beat.look, at, beat.words, scenery, ms);
  },

  moment(beat, { scenery, ms }) {
    return scenery.effect(`moment ${beat.look}`, { text: beat.words, properties: { ms: `${ms}ms` } });
  },
};

function act(beat, cue) {
  const points = beat.places.map((place) => cue.scenery.locate(place));
  const piece = cue.scenery.piece(beat.piece);
  if (!points.every(Boolean)) return null;
  if (beat.kind in ON_THE_BOARD) return ON_THE_BOARD[beat.kind](beat, { ...cue, points });
  return piece && ON_A_PIECE[beat.kind](beat, piece, { ...cue, points });
}

// Starts a cue's beats, and gives the first effect that they drew, whose style may have a voice of its own.
export function perform(cue, scenery, ms) {
  if (!cue.beats.length || !scenery.cover()) return null;
  return cue.beats.map((beat) => act(beat, { ...cue, scenery, ms })).find(Boolean);
}
