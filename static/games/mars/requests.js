// Sends forms on a player's behalf. Each answer spends its form's token, so they go one after another.
import { fieldsOf, fill } from "../../js/controls.js";

const NEVER_LEFT_MS = 1000;
let queue = Promise.resolve();

export const formNamed = (name) => document.querySelector(`form[data-prompt="${name}"]`);

// Settles once the page shows what came of it. A form that is offline or invalid never leaves.
export function submit(form, button) {
  return new Promise((settle) => {
    const givenUp = setTimeout(settle, NEVER_LEFT_MS);
    form.addEventListener("tableside:sending", ({ detail: sending }) =>
      sending ? clearTimeout(givenUp) : settle(),
    );
    form.requestSubmit(button);
  });
}

// It is dropped if the form has come to be about something else, such as another map.
export function send(name, values) {
  const about = formNamed(name)?.dataset.about;
  queue = queue.then(() => {
    const form = formNamed(name);
    if (!form || form.dataset.about !== about) return null;
    for (const [field, parts] of fieldsOf(form)) if (field in values) fill(parts, [String(values[field])]);
    return submit(form);
  });
  return queue;
}
