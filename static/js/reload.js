// Reloading the page without losing what was typed. A page of any earlier release may run this, so it imports nothing.
const STORE = `tableside:typed:${location.pathname}`;
const BOXES = "textarea, input:not([type]), input[type=text], input[type=number], input[type=url]";
const SOONEST_AGAIN_MS = 5000;

const audience = () => document.getElementById("chat-channel");

// A prompt's token is in its fields' ids, and may not outlast the reload.
function nameOf(box) {
  const { prompt, about = "" } = box.form?.dataset ?? {};
  return prompt ? `${prompt}.${about}/${box.name}` : box.id;
}

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

function store(kept) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(kept));
  } catch {
    // Storage is switched off.
  }
}

// While several processes are upgraded in turn, it may be asked again at once.
export function reload() {
  const wait = (stored().at ?? 0) + SOONEST_AGAIN_MS - Date.now();
  setTimeout(reloadNow, Math.min(Math.max(wait, 0), SOONEST_AGAIN_MS));
}

export function reloadNow() {
  const changed = [...document.querySelectorAll(BOXES)].filter((box) => box.value !== box.defaultValue);
  const typed = Object.fromEntries(changed.filter(nameOf).map((box) => [nameOf(box), box.value]));
  const channel = audience()?.selectedOptions[0];
  store({ typed, channel: channel && [channel.text, channel.value], at: Date.now() });
  location.reload();
}

// Half a whisper must not come back addressed to everyone. If its channel has gone, the server will refuse it.
function address([label, key]) {
  if (![...audience().options].some((option) => option.value === key)) audience().add(new Option(label, key));
  audience().value = key;
  audience().dispatchEvent(new Event("change", { bubbles: true }));
}

export function restoreTyped() {
  const { typed = {}, channel, at } = stored();
  if (at) store({ at });
  if (typed["chat-text"] && channel && audience()) address(channel);
  for (const box of document.querySelectorAll(BOXES)) {
    if (!(nameOf(box) in typed)) continue;
    box.value = typed[nameOf(box)];
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
