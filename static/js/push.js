// Turns Web Push on and off for this browser. It covers all of the guest's rooms.
import { recall, remember } from "./memory.js";
import { _ } from "./words.js";

const box = document.getElementById("alert-push");
const help = document.getElementById("alert-push-help");

async function pushManager() {
  const { SITE, worker } = await import("./install.js");
  if (!(await worker)) throw new Error(_("This browser would not start the part that receives alerts."));
  return { SITE, manager: (await navigator.serviceWorker.ready).pushManager };
}

async function tell(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  if (response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  throw new Error(page.querySelector(".refusal")?.textContent);
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(_("The browser has blocked notifications from this site."));
  }
  const { SITE, manager } = await pushManager();
  const key = await (await fetch(new URL("push", SITE))).text();
  if (recall("push") !== key) await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await tell(new URL("push", SITE), { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  remember("push", key);
}

async function turnOff() {
  remember("push", null);
  const { SITE, manager } = await pushManager();
  const subscription = await manager.getSubscription();
  if (subscription) await tell(new URL("push/stop", SITE), { endpoint: subscription.endpoint });
  await subscription?.unsubscribe();
}

function failed(error) {
  box.checked = false;
  help.textContent = error.message;
}

if (!isSecureContext) failed(new Error(_("Browsers allow these only over HTTPS.")));
else if (!("PushManager" in window))
  failed(new Error(_("On an iPhone, first add this site to the home screen.")));
box.disabled = !(isSecureContext && "PushManager" in window);
box.checked = !box.disabled && Boolean(recall("push")) && Notification.permission === "granted";
// A browser may change its address at any time, so each visit sends the present one.
if (box.checked) turnOn().catch(failed);
box.addEventListener("change", () => (box.checked ? turnOn() : turnOff()).catch(failed));
