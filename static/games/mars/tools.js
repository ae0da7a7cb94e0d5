// Unfolds the tools where there is room for them, and folds them away where there is not.
import { reveal } from "../../js/folds.js";
import { onUpdate } from "../../js/updates.js";

const phone = matchMedia("(max-width: 599px), (max-height: 500px)");
let sent = null;

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  const { prompt } = form.dataset;
  // Tokens are added several at a time.
  if (prompt && prompt !== "add_token")
    sent = { id: form.id, prompt, fold: form.closest(".prompt-group, .fold") };
});

// Once a tool has been used, fold it away so that the table shows what came of it.
onUpdate(() => {
  // A refused form keeps its token, and so its id.
  if (!sent || document.getElementById(sent.id)) return;
  if (sent.fold && (phone.matches || sent.fold.matches(".fold"))) sent.fold.open = false;
  if (sent.prompt === "take_up") document.getElementById("rewriting")?.scrollIntoView({ block: "nearest" });
  sent = null;
});

// A wide screen has a column for the tools, so the usual one lies open whenever nothing else is going on.
let idle = false;

onUpdate(() => {
  const usual = document.querySelector("#prompt-roll, #prompt-call");
  const busy = document.querySelector("#fight, #prompts form[data-prompt]:not([data-optional])");
  const now = Boolean(usual) && !busy;
  if (now && !idle && !phone.matches && !document.querySelector(".prompt-group[open]")) reveal(usual);
  idle = now;
});

// A question needs the room of a phone's dock, whatever tool was left open there.
let question = "";

onUpdate(() => {
  const now = document.querySelector("#prompts form[data-prompt]:not([data-optional])")?.id ?? "";
  const tool = document.querySelector(".prompt-group[open]");
  const isInUse = tool?.contains(document.activeElement) && document.activeElement.matches("input, textarea");
  if (now && now !== question && phone.matches && tool && !isInUse) tool.open = false;
  question = now;
});
