import { onUpdate } from "../../js/updates.js";
import "./taps.js";
import "./tools.js";
import "./in-view.js";

// Most evenings begin with neither.
onUpdate(() => {
  if (document.getElementById("map")) import("./map/map.js");
  if (document.getElementById("bench-bar")) import("./bench.js");
});
