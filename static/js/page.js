// What every page with a form needs. Like all our scripts, these are a convenience: the page works without.
import "./taps.js";
import "./files.js";
import "./copy.js";
import "./language.js";
