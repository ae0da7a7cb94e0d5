// The latest line of the feed, repeated beside the board.
const subtitle = document.getElementById("subtitle");
let shown = "";

// A line's words, without its dice, its arithmetic or its pictures.
export function wordsOf(line) {
  const words = document.createElement("p");
  const parts = (line.querySelector("summary") ?? line).cloneNode(true);
  for (const picture of parts.querySelectorAll(".pictures, [data-art]")) picture.remove();
  for (const link of parts.querySelectorAll("a")) link.replaceWith(link.textContent);
  words.className = [...line.classList].find((name) => name.startsWith("tone-"));
  words.append(...parts.childNodes);
  return words;
}

export function showSubtitle(line) {
  subtitle.removeAttribute("data-local-stale");
  if (!line || shown === line.id + line.textContent) return;
  shown = line.id + line.textContent;
  subtitle.replaceChildren(wordsOf(line));
}

// The next thing is under way, and its result is not yet told.
export function dimSubtitle() {
  subtitle.toggleAttribute("data-local-stale", true);
}
