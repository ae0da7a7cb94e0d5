// The phone's own share sheet, where there is one.
document.documentElement.toggleAttribute("data-can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  const url = target.closest("[data-share]")?.dataset.share;
  // It is rejected if the user changes their mind.
  if (url) navigator.share({ title: document.querySelector("h1").textContent, url }).catch(() => {});
});
