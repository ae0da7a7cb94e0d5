// Taps on the stage that do more than fill in one field.
document.addEventListener("click", ({ target }) => {
  if (!target.closest('[data-pick^="open/"][data-local-legal]')) return;
  document.querySelector('[data-tab="notes"]').click();
});

// The GM's tap on a lane aims every NPC that may go for that fighter. The menus then change single ones.
document.addEventListener("click", ({ target }) => {
  const picks = target.closest(".lane[data-local-legal]")?.dataset.pick.split(" ") ?? [];
  for (const [name, key] of picks.map((pick) => pick.split(":"))) {
    const menu = document.querySelector(`[data-prompt="declare"] select[name="${name}"]`);
    if (!menu?.querySelector(`[value="${key}"]`)) continue;
    menu.value = key;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

// The invitation lies under the list of seats. The tab is shown by a listener on the document, before this one.
addEventListener("click", ({ target }) => {
  if (target.closest("#no-players button")) document.querySelector(".invite")?.scrollIntoView();
});
