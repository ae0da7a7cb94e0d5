// The TV view: the same table and beats, enlarged to the screen.
import "./edition.js";
import "./cheers.js";
import "./connection.js";
import "./beats/live.js";
import "./frame.js";
import "./awake.js";

const LAID_OUT = { width: 860, height: 540 };

function enlarge() {
  const scale = Math.min(innerWidth / LAID_OUT.width, innerHeight / LAID_OUT.height);
  document.querySelector(".tv").style.setProperty("--tv-scale", Math.max(scale, 1));
}

enlarge();
addEventListener("resize", enlarge);
