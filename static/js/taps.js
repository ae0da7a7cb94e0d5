// A tap does what the player saw. Nothing takes one until there has been time to see it:
// not a button that has just been drawn, and not whatever a tap has just put under the same finger.
const TIME_TO_SEE_MS = 350;
const BUTTONS = "form button:not([type=button])";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
const releases = new WeakMap();
let lowering = 0;
let tap = null;
let seen = new Map();

function raiseShield({ clientX, clientY }) {
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), TIME_TO_SEE_MS);
}

// A phone moves a tap to the nearest thing that listens for one, so the shield must listen.
shield.addEventListener("click", (event) => event.stopPropagation());

// A tap may also unfold a form, or close one, and so bring another button to where it landed.
function afterTap(event) {
  tap = null;
  const beneath = document.elementFromPoint(event.clientX, event.clientY)?.closest(BUTTONS);
  if (beneath && !beneath.contains(event.target)) raiseShield(event);
}

function noteTap(event) {
  const byPointer = event.isTrusted && event.detail > 0;
  if (!byPointer || event.target === shield) return;
  tap = event;
  setTimeout(afterTap, 0, event);
}

document.addEventListener("click", noteTap, true);
document.addEventListener("submit", () => tap && raiseShield(tap), true);

function describe(form) {
  const hidden = [...form.querySelectorAll("[type=hidden]")].map((field) => field.value);
  return `${hidden} ${form.textContent}`;
}

function survey() {
  const buttons = [...document.querySelectorAll(BUTTONS)];
  return new Map(
    buttons.map((button) => [
      button,
      { meaning: describe(button.form), box: button.getBoundingClientRect() },
    ]),
  );
}

function isAsSeen(now, before) {
  if (now.meaning !== before?.meaning) return false;
  const slack = now.box.height / 2;
  return Math.abs(now.box.x - before.box.x) <= slack && Math.abs(now.box.y - before.box.y) <= slack;
}

function setHeld(buttons, held) {
  for (const button of buttons) button.toggleAttribute("data-local-unseen", held);
  document.dispatchEvent(new CustomEvent("tableside:unseen"));
}

function hold(buttons) {
  const release = setTimeout(() => {
    const due = buttons.filter((button) => releases.get(button) === release);
    setHeld(due, false);
  }, TIME_TO_SEE_MS);
  for (const button of buttons) releases.set(button, release);
  setHeld(buttons, true);
}

document.addEventListener("htmx:before:swap", () => {
  seen = survey();
});

// This comes after every other listener has had its turn to scroll or unfold something.
document.addEventListener("htmx:finally:swap", () => {
  const changed = [...survey()].filter(([button, now]) => !isAsSeen(now, seen.get(button)));
  if (changed.length) hold(changed.map(([button]) => button));
});
