// Every sound, as notes for the synthesiser in sound.js. Pitches are multiples of the game's own, and times are seconds.
const tone = (at, length, from, to = from, loudness = 1) => ({ at, length, from, to, loudness });
const noise = (...note) => ({ ...tone(...note), noise: true });
const run = (gap, length, pitches) =>
  pitches.map((pitch, step) => tone(step * gap, length, pitch, pitch, 0.7));

export const TUNES = {
  rolls: [0, 0.07, 0.16, 0.27, 0.41].map((at, bounce) => noise(at, 0.04, 7 - bounce / 2, 5, 1 - bounce / 8)),
  shoots: [tone(0, 0.18, 4, 0.7, 0.6), noise(0, 0.12, 6, 2)],
  strikes: [noise(0, 0.16, 2, 8, 0.7), tone(0.15, 0.1, 0.5, 0.3)],
  moves: [0, 0.16, 0.32].map((at, step) => noise(at, 0.06, 1.2 + (step % 2) / 3, 0.8, 0.8)),
  appears: [tone(0, 0.3, 0.5, 1.5, 0.7)],
  leaves: [tone(0, 0.25, 1.5, 0.75, 0.5)],
  falls: [tone(0, 0.5, 1, 0.25), noise(0.3, 0.25, 1, 0.4)],
  hurts: [noise(0, 0.16, 2.5, 0.7), tone(0, 0.18, 0.6, 0.35)],
  heals: run(0.09, 0.2, [1.5, 2, 2.5]),
  counts: [tone(0, 0.07, 2, 2, 0.6)],
  floats: [tone(0, 0.16, 1.2, 0.9, 0.5)],
  marks: [tone(0, 0.25, 3, 3, 0.4)],
  slides: [noise(0, 0.3, 4, 9, 0.6)],
  flips: [noise(0, 0.06, 9, 5), noise(0.2, 0.08, 5, 3)],

  round: run(0.14, 0.35, [1, 1.5]),
  contact: [0, 0.3].map((at) => tone(at, 0.26, 1, 1.9, 0.8)),
  critical: [noise(0, 0.2, 8, 2), ...run(0.06, 0.3, [2, 3, 4])],
  death: run(0.26, 0.5, [0.75, 0.6, 0.5]),
  promotion: run(0.1, 0.3, [1, 1.25, 1.5, 2]),
  breach: [noise(0, 0.7, 1.5, 0.3), ...run(0.2, 0.18, [1.4, 1, 1.4, 1])],
  reveal: [tone(0, 0.8, 0.5, 0.53), tone(0.15, 0.7, 0.71, 0.75, 0.7), tone(0.5, 0.4, 2, 2, 0.5)],
  victory: [...run(0.13, 0.25, [1, 1, 1.25, 1.5]), tone(0.52, 0.6, 2), tone(0.52, 0.6, 1.25, 1.25, 0.5)],
  defeat: run(0.24, 0.45, [1, 0.94, 0.89, 0.67]),

  chat: [tone(0, 0.08, 2, 2.6, 0.4)],
  turn: run(0.12, 0.35, [2, 2.67]),
};
