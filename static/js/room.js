// Everything here is a convenience: the page works without it.
// Drafts come first, since the rest read the forms that they fill in.
import "./drafts.js";
import "./connection.js";
import "./sending.js";
import "./tabs.js";
import "./feed.js";
import "./chat.js";
import "./forms.js";
import "./picks.js";
import "./previews.js";
import "./copy.js";
import "./attention.js";
import "./missed.js";
