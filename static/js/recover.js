// Moves a recovery link's secret from the address bar, where it might be shared, into the form.
if (location.hash) {
  document.querySelector("[name=link]").value = location.href;
  history.replaceState(null, "", location.pathname);
}
