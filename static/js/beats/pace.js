// How fast this player likes the beats.
import { recall, remember } from "../memory.js";

const SPEEDS = { slow: 0.65, usual: 1, fast: 2, instant: Number.POSITIVE_INFINITY };
const menu = document.getElementById("pace");
let pace = recall("pace") in SPEEDS ? recall("pace") : "usual";

export const chosenSpeed = () => SPEEDS[pace];
export const wantsShow = () => pace !== "instant" && !document.hidden;

if (menu) {
  menu.value = pace;
  menu.addEventListener("change", () => {
    pace = menu.value;
    remember("pace", pace);
  });
}
