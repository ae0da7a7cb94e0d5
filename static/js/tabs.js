// One pane at a time. On a wide screen the feed has a column of its own, and no tab.
const tabs = [...document.querySelectorAll("[data-tab]")];

export function showTab(name) {
  if (tabs.some((tab) => tab.dataset.tab === name && !tab.offsetParent)) return;
  for (const tab of tabs) {
    if (tab.dataset.tab === name) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  for (const pane of document.querySelectorAll("[data-pane]")) {
    pane.toggleAttribute("data-local-shown", pane.dataset.pane === name);
  }
  document.dispatchEvent(new CustomEvent("tableside:tab", { detail: name }));
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-tab], [data-show-tab]");
  if (!tab) return;
  if (tab.matches("a")) event.preventDefault();
  showTab(tab.dataset.tab ?? tab.dataset.showTab);
});

showTab("table");
