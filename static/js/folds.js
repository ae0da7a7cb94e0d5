// Forms and lists that are folded away in <details>.
export const isOpen = (element) => !element.closest("details:not([open])");

// Of the folds that share a name, one is open. Browsers from before 2024 do not see to that.
function closeRivals(fold) {
  const name = fold.getAttribute("name");
  if (!name || !fold.open) return;
  for (const rival of document.querySelectorAll(`details[name="${CSS.escape(name)}"]`)) {
    if (rival !== fold) rival.open = false;
  }
}

export function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
    closeRivals(fold);
  }
}

document.addEventListener("toggle", ({ target }) => closeRivals(target), true);
