// Measures between two places, which are tapped in turn or dragged out.
import { onTable, unitsPerPixel } from "./camera.js";
import { circle, distance, shape } from "./drawing.js";

const LABEL_PX = 24;
const DOT_PX = 3;

export class Ruler {
  ends = null;

  tap(event) {
    const place = onTable(event);
    this.ends = this.ends && this.ends[0] === this.ends[1] ? [this.ends[0], place] : [place, place];
  }

  drag(from, to, isFirst) {
    this.ends = [isFirst || !this.ends ? onTable(from) : this.ends[0], onTable(to)];
  }
}

// `reading` puts a length, in the units that are typed, into words.
export function measured([from, to], reading) {
  const x = (from[0] + to[0]) / 2;
  const y = Math.max(Math.min(from[1], to[1]), LABEL_PX * unitsPerPixel());
  return [
    shape("polyline", { class: "ruler", points: [from, to].join(" ") }),
    circle("ghost", from, DOT_PX * unitsPerPixel()),
    shape("text", { class: "reading", x, y, dy: "-0.5em" }, reading(distance(from, to) / 10)),
  ];
}
