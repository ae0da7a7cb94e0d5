// One pane at a time. On a wide screen the feed has a column of its own, and no tab.
const tabs = [...document.querySelectorAll("[data-tab]")];
const stage = document.querySelector(".stage");
// The panes share one scrolling box, so each one's place in it is kept here.
const scrolled = {};
export let shown = "";

export function showTab(name) {
  if (name === shown || tabs.some((tab) => tab.dataset.tab === name && !tab.offsetParent)) return;
  scrolled[shown] = stage.scrollTop;
  shown = name;
  document.querySelector(".room")?.setAttribute("data-local-tab", name);
  for (const tab of tabs) {
    if (tab.dataset.tab === name) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  for (const pane of document.querySelectorAll("[data-pane]")) {
    pane.toggleAttribute("data-local-shown", pane.dataset.pane === name);
  }
  stage.scrollTop = scrolled[name] ?? 0;
  document.dispatchEvent(new CustomEvent("tableside:tab", { detail: name }));
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-tab], [data-show-tab]");
  if (!tab) return;
  if (tab.matches("a")) event.preventDefault();
  showTab(tab.dataset.tab ?? tab.dataset.showTab);
});

showTab("table");
