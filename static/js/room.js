// Everything here is a convenience: the page works without it.
// Drafts come first, since the rest read the forms that they fill in.
import "./drafts.js";
import "./edition.js";
import "./connection.js";
import "./beats/live.js";
import "./sending.js";
import "./tabs.js";
import "./frame.js";
import "./chat.js";
import "./forms.js";
import "./pictures.js";
import "./picks.js";
import "./on-board.js";
import "./drags.js";
import "./previews.js";
import "./clues.js";
import "./cheers.js";
import "./share.js";
import "./attention.js";
import "./push.js";
import "./awake.js";
import "./overlay.js";
import "./missed.js";
import "./coach.js";
import { restoreTyped } from "./reload.js";

restoreTyped();

// These wait for the glossary, which the page need not.
// Safari runs the second of two modules too early if both are started while it is still loading.
import("./glossary.js").then(() => Promise.all([import("./meanings.js"), import("./reasons.js")]));
