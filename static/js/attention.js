// Says "your move" to someone who is looking elsewhere: title, icon, sound and notification.
import { recall, remember } from "./memory.js";
import { onUpdate } from "./updates.js";
import { _ } from "./words.js";

const icon = document.querySelector('link[rel="icon"]');
const calm = { title: document.title, icon: icon.href };
const sound = document.getElementById("alert-sound");
const notify = document.getElementById("alert-notify");
const canNotify = isSecureContext && "Notification" in window;
const yourMove = () => document.querySelector("#status.your-move");
let wasYourMove = Boolean(yourMove());
let audio = null;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  tone.frequency.setValueAtTime(880, audio.currentTime + 0.12);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

// The text names no prompt: a lock screen is not private.
function showNotification() {
  try {
    new Notification(_("Your move"), { body: calm.title, tag: location.pathname }).onclick = () => window.focus();
  } catch {
    cannotNotify(_("This browser shows no notifications from a page."));
  }
}

function cannotNotify(why) {
  notify.checked = false;
  document.getElementById("alert-notify-help").textContent = why;
}

if (sound) {
  sound.checked = recall("sound");
  sound.addEventListener("change", () => {
    remember("sound", sound.checked);
    if (sound.checked) chime();
  });
  notify.checked = canNotify && recall("notify") && Notification.permission === "granted";
  notify.disabled = !canNotify;
  if (!canNotify) cannotNotify(_("Browsers allow these only over HTTPS."));
  notify.addEventListener("change", async () => {
    if (notify.checked && (await Notification.requestPermission()) !== "granted") {
      cannotNotify(_("The browser has blocked notifications from this site."));
    }
    remember("notify", notify.checked);
  });
}

function callAttention() {
  const now = Boolean(yourMove());
  document.title = now ? _("● Your move · {title}", { title: calm.title }) : calm.title;
  if (now !== (icon.href !== calm.icon)) icon.href = now ? icon.dataset.yourTurn : calm.icon;
  if (now && !wasYourMove) {
    if (sound?.checked) chime();
    if (notify?.checked && !document.hasFocus()) showNotification();
  }
  wasYourMove = now;
}

onUpdate(callAttention);
document.addEventListener("tableside:closed", callAttention);
