// The chat box: who will hear it, and clearing it once the message has landed.
// The audience narrows by itself to answer a private line, but only its user widens it.
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

const EVERYONE = "table";

const menu = () => document.getElementById("chat-channel");
const box = () => document.getElementById("chat-text");
const isWriting = () => box().value !== "" || document.activeElement === box();

let audience = { key: menu()?.value ?? EVERYONE, label: menu()?.selectedOptions[0].text, chosen: false };
let offered = "";
let said = null;

function address(key, chosen) {
  const option = [...menu().options].find((one) => one.value === key);
  if (!option) return;
  audience = { key, label: option.dataset.label ?? option.text, chosen };
  option.selected = true;
  menu().toggleAttribute("data-local-private", key !== EVERYONE);
}

// What is being written for a channel that has closed keeps that address, and the server refuses it.
function keepClosedChannel() {
  const option = new Option(_("{channel} (closed)", { channel: audience.label }), audience.key);
  option.dataset.label = audience.label;
  menu().add(option);
}

onUpdate(() => {
  if (!menu()) return;
  if (![...menu().options].some((option) => option.value === audience.key)) {
    if (isWriting()) keepClosedChannel();
    else address(EVERYONE, false);
  }
  const { replyTo } = document.getElementById("chat").dataset;
  const free = audience.key === EVERYONE ? !box().value : !audience.chosen && !isWriting();
  if (replyTo && replyTo !== offered && free) address(replyTo, false);
  else address(audience.key, audience.chosen);
  offered = replyTo;
});

document.addEventListener("change", ({ target }) => target === menu() && address(target.value, true));

document.addEventListener("click", ({ target }) => {
  const line = target.closest("#lines [data-channel]");
  if (line && menu()) address(line.dataset.channel, true);
});

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  if (form.matches(".say")) said = { box: form.elements.text, text: form.elements.text.value };
});

document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
  if (!said || detail.message.data !== '{"said":true}') return;
  if (said.box.value.startsWith(said.text)) said.box.value = said.box.value.slice(said.text.length);
  said = null;
});
