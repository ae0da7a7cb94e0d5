// Everything here is a convenience: the page works without it.
import "./connection.js";
import "./tabs.js";
import "./feed.js";
import "./forms.js";
import "./picks.js";
import "./previews.js";
import "./copy.js";
import "./attention.js";
import "./missed.js";
