// Moves a link's secret from the address bar, where it might be shared, into the form. It outlives a reload.
const box = document.querySelector("[name=link]");
const link = location.hash ? location.href : history.state;

if (box && link) {
  box.value = link;
  box.closest("[data-unless-filled]")?.toggleAttribute("hidden", true);
  history.replaceState(link, "", location.pathname);
}
