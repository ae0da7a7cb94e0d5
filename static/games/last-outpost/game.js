// Tap a team, then a node. The lit nodes are ordinary picks; this file decides whose are shown.
import { onUpdate } from "../../js/updates.js";

let selected = null;
let moment = null;

const all = (selector) => [...document.querySelectorAll(`#map ${selector}`)];
const menuOf = (team) => document.querySelector(`form[data-prompt] select[name="${team}"]`);
const plannedPost = ({ dataset }) => menuOf(dataset.team)?.value ?? dataset.post;

function draw() {
  if (!all(".token[data-ready]").some(({ dataset }) => dataset.team === selected)) selected = null;
  for (const part of all("[data-team]")) part.toggleAttribute("data-local-selected", part.dataset.team === selected);
  // The warning follows the orders as they are drafted, before they are sent.
  const held = all(".token").map(plannedPost);
  for (const node of all(".node")) node.dataset.localHeld = held.includes(node.dataset.node);
}

function stay({ dataset }) {
  const menu = menuOf(dataset.team);
  menu.value = dataset.post;
  menu.dispatchEvent(new Event("change", { bubbles: true }));
}

// A token is smaller than a thumb, so its whole node counts: each tap there takes the next team on it.
function tappedToken(target) {
  const token = target.closest(".token[data-ready]");
  if (token) return token.dataset.team === selected ? null : token;
  const here = all(".token[data-ready]").filter(({ dataset }) => dataset.post === target.closest(".node")?.dataset.node);
  return here[here.findIndex(({ dataset }) => dataset.team === selected) + 1];
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#map")) return;
  const token = tappedToken(target);
  const previous = document.getElementById(`token-${selected}`);
  const tappedHome = previous && (previous.contains(target) || target.closest(".node")?.dataset.node === previous.dataset.post);
  if (tappedHome && !token) stay(previous);
  selected = token?.dataset.team ?? null;
  draw();
});

// A map tap must not unfold the long form in which the set-up keeps its menus.
document.addEventListener("click", ({ target }) => {
  const loadout = document.getElementById("loadout");
  if (loadout && !loadout.open && target.closest("#map .targets")) requestAnimationFrame(() => (loadout.open = false));
}, true);

// As the game moves on, bring back into sight what matters now: the fight, the verdict or the map.
onUpdate(() => {
  const siege = document.getElementById("siege");
  const stage = siege?.closest(".room .stage");
  const clock = document.getElementById("clock");
  if (!stage || !siege.offsetParent || clock.dataset.moment === moment) return;
  moment = clock.dataset.moment;
  stage.scrollTop = 0;
  const subject = siege.querySelector(".ending, .siege:has(.in-battle) .battle") ?? siege.querySelector(".war-table");
  requestAnimationFrame(() => subject.scrollIntoView({ block: "nearest" }));
});

document.addEventListener("change", draw);
onUpdate(draw);
