// Reads the beats on the feed's lines into cues: what plays together, and for how long.
export const timing = JSON.parse(document.getElementById("subtitle").dataset.timing);

// These lead up to a result, so the line that tells of it waits for them.
const CAUSES = ["rolls", "shoots", "strikes", "flips"];

export function beatsOf(line) {
  return JSON.parse(line.dataset.beats ?? "[]").map((row) => {
    const [kind, piece = "", places = [], look = "", words = "", number = null, art = ""] = row;
    return { kind, piece, places, look, words, number, art };
  });
}

// A private line takes no time, or the sounds after it would come late and give it away.
const isPublic = (line) => !line.matches(".private");

export const hasShow = (lines) => lines.some((line) => isPublic(line) && line.dataset.beats);

function together(beats) {
  const groups = [];
  for (const beat of beats) {
    if (groups.at(-1)?.[0].kind === beat.kind) groups.at(-1).push(beat);
    else groups.push([beat]);
  }
  return groups;
}

function cuesOfLine(line, isFollowed) {
  if (!isPublic(line)) return [{ line, beats: [], ms: 0, tells: true }];
  const cues = together(beatsOf(line)).map((beats) => ({ line, beats, ms: timing.kinds[beats[0].kind] }));
  const spare = timing.reading - cues.reduce((sum, cue) => sum + cue.ms, 0);
  cues.push({ line, beats: [], ms: isFollowed ? Math.max(spare, 0) : 0 });
  cues.find((cue) => !CAUSES.includes(cue.beats[0]?.kind)).tells = true;
  return cues;
}

// Each is { line, beats, ms, tells }. `tells` marks the one with which its line is put into words.
export function cuesOf(lines) {
  const last = lines.findLastIndex((line) => hasShow([line]));
  return lines.flatMap((line, index) => cuesOfLine(line, index < last));
}
