// Taps on the stage that do more than fill in one field, and keeping the part that matters in view.
import { isOpen, reveal } from "../../js/folds.js";
import { onUpdate } from "../../js/updates.js";

const phone = matchMedia("(max-width: 599px), (max-height: 500px)");

document.addEventListener("click", ({ target }) => {
  if (target.closest('[data-pick^="open/"][data-local-legal]'))
    document.querySelector('[data-tab="notes"]').click();
});

// The GM's tap on a lane aims every NPC that may go for that fighter. The menus then change single ones.
document.addEventListener("click", ({ target }) => {
  const picks = target.closest(".lane[data-local-legal]")?.dataset.pick.split(" ") ?? [];
  for (const [name, key] of picks.map((pick) => pick.split(":"))) {
    const menu = document.querySelector(`[data-prompt="declare"] select[name="${name}"]`);
    if (!menu) continue;
    menu.value = key;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

function show(selector) {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

// What comes of a tool or a cue plays on the stage, which its user may have scrolled away from.
const ACTED_OUT = '#prompts form, [data-prompt="cue"], [data-prompt="next_scene"]';
let sent = null;

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  const { prompt } = form.dataset;
  if (!prompt) return;
  sent = { id: form.id, prompt, fold: form.closest(".prompt-group, .fold") };
  if (form.matches(ACTED_OUT)) show("[data-board]");
});

// Once a tool has been used, fold it away so that the table shows what came of it.
onUpdate(() => {
  // A refused form keeps its token, and so its id.
  if (!sent || document.getElementById(sent.id)) return;
  if (sent.fold && (phone.matches || sent.fold.matches(".fold"))) sent.fold.open = false;
  if (sent.prompt === "take_up") show("#rewriting");
  sent = null;
});

// A wide screen has a column for the tools, so the usual one lies open whenever nothing else is going on.
// It gives way to a question, which needs the room.
let idle = false;

onUpdate(() => {
  const usual = document.querySelector("#prompt-roll, #prompt-call");
  const now =
    Boolean(usual) && !document.querySelector("#fight, #prompts form[data-prompt]:not([data-optional])");
  if (now && !idle && !phone.matches && !document.querySelector(".prompt-group[open]")) reveal(usual);
  if (idle && !now && usual && isOpen(usual) && document.querySelector("#fight"))
    usual.closest(".prompt-group").open = false;
  idle = now;
});

// A new scene, or a new turn in a fight, must not arrive above the edge of the screen.
const NEWS = "[data-board] .caption details, #fight [aria-current]";
const happening = () =>
  document.querySelector(NEWS)?.id ?? document.querySelector("#combat-turn")?.textContent;
let happened = happening();

onUpdate(() => {
  const now = happening();
  if (now !== happened) show("[data-board]");
  happened = now;
});
