// What happens around sending a form: chat clears once it has landed, and focus follows the next question.
import { onUpdate } from "./updates.js";

let said = null;
let answered = false;
let question = document.querySelector("#prompts form[data-prompt]:not([data-optional])")?.id;

document.addEventListener("htmx:ws:after:message:outgoing", ({ target: form }) => {
  if (form.matches(".say")) said = { box: form.elements.text, text: form.elements.text.value };
  else answered = true;
});

document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
  if (!said || detail.message.data !== '{"said":true}') return;
  if (said.box.value.startsWith(said.text)) said.box.value = said.box.value.slice(said.text.length);
  said = null;
});

onUpdate(() => {
  const prompts = document.getElementById("prompts");
  if (!prompts) return;
  if (answered && document.activeElement === document.body) prompts.focus({ preventScroll: true });
  const next = prompts.querySelector("form[data-prompt]:not([data-optional])")?.id;
  if (next && next !== question && !document.activeElement.matches("#prompts :is(input, textarea)")) {
    prompts.parentElement.scrollTop = 0;
  }
  question = next;
});

// Alternatives are tabs, so one of them is always open.
document.addEventListener("click", (event) => {
  if (event.target.closest(".alternatives > details[open] > summary")) event.preventDefault();
});
