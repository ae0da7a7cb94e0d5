// The language switch keeps what was typed, and a link's secret after the "#".
import { reloadNow } from "./reload.js";

document.addEventListener("click", async (event) => {
  const link = event.target.closest(".languages a");
  if (!link || event.ctrlKey || event.metaKey) return;
  const root = link.pathname.replace(/\/language\/\w+$/, "");
  if (location.pathname + location.search !== root + new URL(link.href).searchParams.get("back")) return;
  event.preventDefault();
  await fetch(link.href, { redirect: "manual" });
  reloadNow();
});

document.addEventListener("click", ({ target }) => {
  const open = document.querySelector(".language-switch[open]");
  if (open && !open.contains(target)) open.open = false;
});
