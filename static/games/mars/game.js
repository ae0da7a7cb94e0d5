import "./taps.js";
import "./tools.js";
import "./in-view.js";
