// Says "your move" to someone who is looking elsewhere: title, icon, sound and notification.
import { sound } from "./beats/sound.js";
import { recall, remember } from "./memory.js";
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

const icon = document.querySelector('link[rel="icon"]');
const calm = { title: document.title, icon: icon.href };
const notify = document.getElementById("alert-notify");
const canNotify = isSecureContext && "Notification" in window;
const yourMove = () => document.querySelector("#status.your-move");
let wasYourMove = Boolean(yourMove());

// The text names no prompt: a lock screen is not private.
function showNotification(silent) {
  try {
    const options = { body: calm.title, tag: location.pathname, silent };
    new Notification(_("Your move"), options).onclick = () => window.focus();
  } catch {
    cannotNotify(_("This browser shows no notifications from a page."));
  }
}

function cannotNotify(why) {
  notify.checked = false;
  document.getElementById("alert-notify-help").textContent = why;
}

notify.checked = canNotify && recall("notify") && Notification.permission === "granted";
notify.disabled = !canNotify;
if (!canNotify) cannotNotify(_("Browsers allow these only over HTTPS."));
notify.addEventListener("change", async () => {
  if (notify.checked && (await Notification.requestPermission()) !== "granted") {
    cannotNotify(_("The browser has blocked notifications from this site."));
  }
  remember("notify", notify.checked);
});

function callAttention() {
  const now = Boolean(yourMove());
  document.title = now ? _("● Your move · {title}", { title: calm.title }) : calm.title;
  if (now !== (icon.href !== calm.icon)) icon.href = now ? icon.dataset.yourTurn : calm.icon;
  if (now && !wasYourMove) {
    // A question that the table does not know of must not be heard from the next chair.
    const openly = yourMove().hasAttribute("data-openly");
    if (openly) sound({ kind: "turn" });
    if (notify.checked && !document.hasFocus()) showNotification(!openly);
  }
  wasYourMove = now;
}

onUpdate(callAttention);
document.addEventListener("tableside:closed", callAttention);
