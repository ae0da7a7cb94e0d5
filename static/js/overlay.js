// A link with data-overlay opens its page over the table, at the part that its hash names.
const overlay = document.getElementById("overlay");
const page = overlay.querySelector(".overlay-page");

async function open(link) {
  const response = await fetch(link.href).catch(() => null);
  if (!response) return;
  const fetched = new DOMParser().parseFromString(await response.text(), "text/html");
  page.replaceChildren(...(fetched.querySelector("main")?.children ?? []));
  if (!overlay.open) overlay.showModal();
  page.focus();
  page.scrollTop = 0;
  const part = link.hash && page.querySelector(link.hash);
  if (!part) return;
  part.toggleAttribute("data-local-in-play", true);
  part.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-overlay]");
  const closes = event.target === overlay || event.target.closest("#overlay [data-close]");
  if (!(link || closes) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link) open(link);
  else overlay.close();
});

overlay.addEventListener("close", () => overlay.open || page.replaceChildren());
