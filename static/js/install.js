// Registers the service worker, where the connection is secure enough to have one.
export const SITE = new URL("../../", import.meta.url);
export const worker = navigator.serviceWorker?.register(new URL("worker.js", SITE)).catch(() => null);
