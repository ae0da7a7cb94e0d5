// The turn timer, by the server's clock: a phone's own may be minutes out.
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

let serverLead = null;

function draw() {
  const clock = document.querySelector("[data-deadline]");
  if (!clock || serverLead === null) return;
  const left = Math.round(clock.dataset.deadline - serverLead - Date.now() / 1000);
  const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  // A hidden step can give a seat more time than those who wait are told of.
  clock.textContent =
    left < 0 ? "" : left < 3600 ? minutes : _("{hours} h", { hours: Math.round(left / 3600) });
}

export function setServerTime(seconds) {
  serverLead = seconds - Date.now() / 1000;
  draw();
}

setInterval(draw, 500);
onUpdate(draw);
