// The arrow keys, Home and End step through a replay.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select, .stage")) return;
  document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
});
