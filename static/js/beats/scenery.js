// The old board, while a scene is acted on it. The server sends only what changed, so every change is undone.
import { _ } from "../words.js";
import { centreOf, frameOf, isDrawn, pointOnMap } from "./geometry.js";

const POINT = /^(-?\d+),(-?\d+)$/;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Scenery {
  #incoming;
  #board = document.querySelector("[data-board]");
  #effects = Object.assign(document.createElement("div"), { className: "effects" });
  #undoing = [];
  #poses = new Map();
  #tweens = new Set();
  #passing = [];

  constructor(incoming, onTap) {
    this.#incoming = incoming;
    this.#effects.setAttribute("aria-hidden", "true");
    this.#effects.addEventListener("click", onTap);
    this.#board?.closest(".stage").append(this.#effects);
    if (!document.querySelector(".tv")) this.effect("skip-hint", { text: _("Tap to skip"), stays: true });
    this.cover();
  }

  // Lays the effects over the board. It gives false if there is none in sight, as on another tab.
  cover() {
    const stage = this.#effects.parentElement;
    const box = this.#board?.getBoundingClientRect();
    this.#effects.hidden = !stage || !box.width;
    if (this.#effects.hidden) return false;
    const { x, y, scale } = frameOf(stage);
    Object.assign(this.#effects.style, {
      left: `${(box.x - x) / scale + stage.scrollLeft}px`,
      top: `${(box.y - y) / scale + stage.scrollTop}px`,
      width: `${box.width / scale}px`,
      height: `${box.height / scale}px`,
    });
    return true;
  }

  piece(id) {
    return id ? document.getElementById(id) : null;
  }

  // A copy of a piece from the board to come.
  newcomer(id) {
    const copy = this.#incoming?.querySelector(`#${CSS.escape(id)}`)?.cloneNode(true);
    copy?.removeAttribute("hx-swap-oob");
    return copy;
  }

  get mapLayer() {
    return this.#board.querySelector("g[data-holds]");
  }

  // The screen position of a place, if it is there.
  locate(place) {
    if (POINT.test(place)) return pointOnMap(this.#board, place);
    return this.piece(place) && centreOf(this.piece(place));
  }

  // A screen position in the pixels of the effects, and its share of their width and height.
  local(point) {
    const { x, y, scale } = frameOf(this.#effects);
    const [left, top] = [(point.x - x) / scale, (point.y - y) / scale];
    return { x: left, y: top, width: this.#effects.offsetWidth, height: this.#effects.offsetHeight, scale };
  }

  // Draws something over the board until the cue ends, or the scene if it `stays`.
  effect(classes, { at, text, content, stays, properties = {} }) {
    const effect = Object.assign(document.createElement("div"), { className: classes });
    effect.append(...(content ?? [text ?? ""]));
    const place = at && this.local(at);
    const all = place ? { x: `${place.x}px`, y: `${place.y}px`, ...properties } : properties;
    for (const [name, value] of Object.entries(all)) effect.style.setProperty(`--${name}`, value);
    if (!stays) this.#passing.push(effect);
    return this.#effects.appendChild(effect);
  }

  // Notes how to put an attribute back. Only a script may set `style`, by the content security policy.
  keep(element, attribute) {
    const before = element.getAttribute(attribute);
    this.#undoing.push(() => {
      if (attribute === "style") element.style.cssText = before ?? "";
      else if (before !== null) element.setAttribute(attribute, before);
      // Chromium writes a changed style back when it is next read, even after its removal.
      if (before === null && element.hasAttribute(attribute)) element.removeAttribute(attribute);
    });
  }

  set(element, attribute, value) {
    this.keep(element, attribute);
    element.setAttribute(attribute, value);
  }

  write(element, text) {
    const before = [...element.childNodes];
    this.#undoing.push(() => element.replaceChildren(...before));
    element.textContent = text;
  }

  put(element, holder) {
    const { parentNode, nextSibling } = element;
    this.#undoing.push(() => (parentNode ? parentNode.insertBefore(element, nextSibling) : element.remove()));
    holder.append(element);
  }

  // Changes any of a piece's x, y (its offset, in its parent's units), scale, scaleX, turn and opacity.
  pose(piece, changes = {}) {
    if (!this.#poses.has(piece)) {
      for (const attribute of ["style", "transform"]) this.keep(piece, attribute);
      const drawn = piece.getAttribute("transform") ?? "";
      this.#poses.set(piece, { drawn, x: 0, y: 0, scale: 1, scaleX: 1, turn: 0, opacity: 1 });
      if (!isDrawn(piece)) Object.assign(piece.style, { zIndex: 2, transition: "none" });
    }
    const pose = Object.assign(this.#poses.get(piece), changes);
    const { drawn, x, y, scale, scaleX, turn, opacity } = pose;
    const size = `scale(${scale * scaleX}, ${scale})`;
    if (isDrawn(piece))
      piece.setAttribute("transform", [`translate(${x} ${y})`, drawn, `rotate(${turn})`, size].join(" "));
    else piece.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) ${size}`;
    piece.style.opacity = opacity < 1 ? opacity : "";
    return { ...pose };
  }

  // Calls `step` with 0 to 1 over the time. With reduced motion it goes straight to the end.
  tween(ms, step) {
    if (reducedMotion.matches || !ms) return step(1);
    const start = performance.now();
    const frame = () => {
      if (!this.#tweens.has(step)) return;
      step(Math.min((performance.now() - start) / ms, 1));
      requestAnimationFrame(frame);
    };
    this.#tweens.add(step);
    frame();
  }

  // The end of a cue.
  settle() {
    for (const step of this.#tweens) step(1);
    this.#tweens.clear();
    for (const effect of this.#passing.splice(0)) effect.remove();
  }

  // The end of the scene.
  strike() {
    this.settle();
    for (const undo of this.#undoing.reverse()) undo();
    this.#effects.remove();
  }
}
