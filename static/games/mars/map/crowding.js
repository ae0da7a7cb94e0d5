// Tokens are drawn larger than life, so those that stand close are nudged apart and their names give way.
import { distance, map, placeOf } from "../../../js/map/drawing.js";

const WIDTH = 30;
const ROUNDS = 6;
const NAME = { below: 25, halfHeight: 7, halfLetter: 3.6 };

// Tokens in the very same place part along a line of their own.
function part(one, other, least, angle) {
  const gap = distance(one, other);
  if (gap >= least) return;
  const way = gap
    ? other.map((value, axis) => (value - one[axis]) / gap)
    : [Math.cos(angle), Math.sin(angle)];
  way.forEach((share, axis) => {
    one[axis] -= (share * (least - gap)) / 2;
    other[axis] += (share * (least - gap)) / 2;
  });
}

function spread(places, least) {
  for (let round = 0; round < ROUNDS; round++)
    places.forEach((one, index) => {
      for (const other of places.slice(index + 1)) part(one, other, least, index + round);
    });
}

const overlap = (one, other) =>
  [0, 1].every((axis) => Math.abs(one.at[axis] - other.at[axis]) < one.half[axis] + other.half[axis]);

function hideCrowdedNames(tokens, places, scale) {
  const taken = places.map((at) => ({ at, half: [0.4 * WIDTH * scale, 0.4 * WIDTH * scale] }));
  tokens.forEach((token, index) => {
    const [across, down] = places[index];
    const halfWidth = token.querySelector("text").textContent.length * NAME.halfLetter;
    const name = {
      at: [across, down + NAME.below * scale],
      half: [halfWidth * scale, NAME.halfHeight * scale],
    };
    const isCrowded = taken.some((box) => overlap(box, name));
    token.toggleAttribute("data-local-crowded", isCrowded);
    if (!isCrowded) taken.push(name);
  });
}

// `scale` is the map's units to one of a token's own.
export function makeRoom(scale) {
  // One's own name is the last to give way, and then the crew's.
  const tokens = [...map().querySelectorAll(".token[id]")].reverse();
  tokens.sort((one, other) => other.matches(".mine") - one.matches(".mine"));
  const places = tokens.map((token) => [...placeOf(token)]);
  spread(places, WIDTH * scale);
  tokens.forEach((token, index) => {
    const nudge = places[index].map((value, axis) => `${value - placeOf(token)[axis]}px`);
    token.querySelector(".sized").style.translate = nudge.join(" ");
  });
  hideCrowdedNames(tokens, places, scale);
}
