// What every page with a form needs. Like all our scripts, these are a convenience: the page works without.
import "./taps.js";
import "./files.js";
import "./copy.js";
import "./language.js";

// By then each of the page's modules has run.
document.addEventListener("DOMContentLoaded", () =>
  document.documentElement.toggleAttribute("data-scripted"),
);
