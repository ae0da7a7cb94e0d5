// Runs `callback` now, and again whenever the server's panels have been swapped in.
export function onUpdate(callback) {
  document.addEventListener("htmx:after:swap", callback);
  callback();
}

// For a page that changes its board without htmx.
export function announceUpdate() {
  document.dispatchEvent(new CustomEvent("htmx:after:swap"));
}

// Shows a sentence where the server's refusals go. No sentence clears it.
export function notify(sentence) {
  const refusal = Object.assign(document.createElement("p"), { className: "refusal", textContent: sentence });
  document.getElementById("notice")?.replaceChildren(...(sentence ? [refusal] : []));
}

// Clears a sentence, unless another has taken its place.
export function withdraw(sentence) {
  if (document.getElementById("notice")?.textContent === sentence) notify("");
}

const BRIEFLY_MS = 4000;

export function notifyBriefly(sentence) {
  notify(sentence);
  setTimeout(withdraw, BRIEFLY_MS, sentence);
}
