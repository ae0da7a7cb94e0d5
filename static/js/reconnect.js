// Opens a new socket: once straight away, and after that only when the server answers over HTTP.
// Firefox adds a wait of its own for each socket that fails, up to a minute, so few are tried in vain.
const ASK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 4000;
const MOST_DOUBLINGS = 2;

const owner = document.querySelector("[data-health-check]");
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
let tries = 0;

// One question does not wait for the last, which may be stuck on a dead line.
function serverAnswers() {
  return new Promise((done) => {
    const asking = setInterval(async () => {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      const response = await fetch(owner.dataset.healthCheck, { signal }).catch(() => null);
      if (!response?.ok) return;
      clearInterval(asking);
      done();
    }, ASK_EVERY_MS);
  });
}

// A server that answers and still turns the socket away, as a locked room does, is tried less often.
export async function reconnect() {
  const failed = tries++;
  // Chance spreads out the pages that all lost the same server.
  await pause(ASK_EVERY_MS * 2 ** Math.min(failed, MOST_DOUBLINGS) * (0.2 + Math.random() / 2));
  if (failed) await serverAnswers();
  owner.dispatchEvent(new CustomEvent("reachable"));
}

export function noteConnected() {
  tries = 0;
}
