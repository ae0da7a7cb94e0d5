// Tap a team, then a node. The lit nodes are ordinary picks; this file decides whose are shown.
import "../../js/picks.js";
import { notify, onUpdate } from "../../js/updates.js";
import { _ } from "../../js/words.js";

let selected = null;

const all = (selector) => [...document.querySelectorAll(`#map ${selector}`)];
const readyTokens = () => all(".token[data-drag]");
const menuOf = (token) => document.querySelector(`form[data-prompt] select[name="${token.dataset.team}"]`);
const plannedPost = (token) => menuOf(token)?.value ?? token.dataset.post;
const isSelected = ({ dataset }) => dataset.team === selected;

function draw() {
  const ready = readyTokens();
  // A commander with one team need not pick it.
  if (!ready.some(isSelected)) selected = ready.length === 1 ? ready[0].dataset.team : null;
  for (const part of all("[data-team]")) part.toggleAttribute("data-local-picked", isSelected(part));
  for (const token of ready) {
    const moving = plannedPost(token) !== token.dataset.post;
    menuOf(token)?.closest(".on-board").toggleAttribute("data-local-moving", moving);
  }
  // The warning follows the orders as they are drafted, before they are sent.
  const held = all(".token").map(plannedPost);
  for (const node of all(".node")) node.dataset.localHeld = held.includes(node.dataset.node);
}

function stay(token) {
  const menu = menuOf(token);
  menu.value = token.dataset.post;
  menu.dispatchEvent(new Event("change", { bubbles: true }));
}

// A token is smaller than a thumb, so its whole node counts: each tap there takes the next team on it.
function nextTokenOn(node) {
  const here = readyTokens().filter(({ dataset }) => dataset.post === node);
  return here[here.findIndex(isSelected) + 1] ?? here.at(-1);
}

function whyNot(node) {
  if (!node.matches(".node-outpost")) return _("Teams stay inside the walls.");
  if (selected) return _("A team moves one link a turn.");
  const stuck = all(".token").find((token) => token.dataset.post === node.dataset.node && menuOf(token));
  return stuck ? _("A unit of that team has already moved.") : _("Tap one of your own teams first.");
}

// Returns whether the tap was on one of this player's teams.
function tap(target) {
  const post = target.closest(".token")?.dataset.post;
  const node = post ? document.getElementById(`node-${post}`) : target.closest(".node");
  const token = target.closest(".token[data-drag]") ?? nextTokenOn(node?.dataset.node);
  const again = token && isSelected(token);
  if (again) stay(token);
  notify(node && !token ? whyNot(node) : "");
  if (token || !node) selected = again ? null : token?.dataset.team;
  draw();
  return Boolean(token);
}

// After picks.js, which clears the notice, and before meanings.js, which explains a tap that nothing took.
document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("#map") && all(".token").some(menuOf) && tap(target)) event.preventDefault();
});

document.addEventListener("change", draw);
onUpdate(draw);
