// Opens a new socket once the server answers over HTTP.
// Firefox adds a wait of its own for each socket that fails, up to a minute, so none is tried in vain.
const ASK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 2500;
const MOST_DOUBLINGS = 2;

const owner = document.querySelector("[data-health-check]");
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
let shortLived = 0;

async function isAnswering() {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch(owner.dataset.healthCheck, { signal }).catch(() => null);
  return Boolean(response?.ok);
}

// A server that answers and still turns the socket away, as a locked room does, is asked less often.
export async function reconnect() {
  const doublings = Math.min(shortLived++, MOST_DOUBLINGS);
  // Chance spreads out the pages that all lost the same server.
  await pause(ASK_EVERY_MS * 2 ** doublings * (0.3 + Math.random() / 2));
  while (!(await isAnswering())) await pause(ASK_EVERY_MS);
  owner.dispatchEvent(new CustomEvent("reachable"));
}

export function noteConnected() {
  shortLived = 0;
}
