// Keeps the part of the table that matters in view.
import { reveal } from "../../js/folds.js";
import { onUpdate } from "../../js/updates.js";

document.addEventListener("click", ({ target }) => {
  if (target.closest('[data-pick^="open/"][data-local-legal]')) document.querySelector('[data-tab="notes"]').click();
});

// Once a tool has been used, fold it away so that the table shows what came of it.
const phone = matchMedia("(max-width: 759px)");
let sent = null;

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  const { prompt } = form.dataset;
  if (prompt) sent = { id: form.id, prompt, fold: form.closest(".prompt-group, .fold"), rolls: latestRolls() };
});

function show(selector) {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

function latestRolls() {
  return [...document.querySelectorAll("#tray .roll")].map((roll) => roll.id).join();
}

onUpdate(() => {
  // A refused form keeps its token, and so its id.
  if (!sent || document.getElementById(sent.id)) return;
  if (sent.fold && (phone.matches || sent.fold.matches(".fold"))) sent.fold.open = false;
  if (sent.prompt === "take_up") show("#rewriting");
  else if (latestRolls() !== sent.rolls) show("#board:not(:has(#fight)) #tray");
  sent = null;
});

// A wide screen has a column for the tools, so the usual one lies open whenever nothing else is going on.
let idle = false;

onUpdate(() => {
  const usual = document.querySelector("#prompt-roll, #prompt-call");
  const now = Boolean(usual) && !document.querySelector("#fight, #prompts form[data-prompt]:not([data-optional])");
  if (now && !idle && !phone.matches && !document.querySelector(".prompt-group[open]")) reveal(usual);
  idle = now;
});

// A new scene must not arrive above the edge of the screen.
let scene = document.querySelector("#scene details")?.id;

onUpdate(() => {
  const now = document.querySelector("#scene details")?.id;
  if (now !== scene) show("#scene");
  scene = now;
});

// In a fight, keep whoever is acting in view. Only a change of turn scrolls.
let acting = "";

onUpdate(() => {
  const lane = document.querySelector("#fight [aria-current]") ?? document.querySelector("#fight h2");
  const now = lane ? lane.id || lane.textContent : "";
  if (now !== acting) lane?.scrollIntoView({ block: "nearest" });
  acting = now;
});
