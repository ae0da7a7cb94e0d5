// The latest line of the feed, repeated beside the board.
const subtitle = document.getElementById("subtitle");
const speeches = Object.assign(document.createElement("div"), { className: "speeches" });
const READING_MS_A_LETTER = 60;
let shown = "";
let readBy = 0;

speeches.setAttribute("aria-hidden", "true");
speeches.addEventListener("click", () => {
  speeches.replaceChildren();
  readBy = 0;
});
subtitle.after(speeches);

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
  const { scrollHeight, clientHeight } = subtitle.firstElementChild;
  if (line.matches(".speech") && scrollHeight > clientHeight + 1) showWhole(wordsOf(line));
}

// It stays, whatever comes next, until it is tapped or there has been time to read it after those before it.
function showWhole(words) {
  readBy = Math.max(readBy, performance.now()) + words.textContent.length * READING_MS_A_LETTER;
  speeches.append(words);
  setTimeout(() => words.remove(), readBy - performance.now());
}

// The next thing is under way, and its result is not yet told.
export function dimSubtitle() {
  subtitle.toggleAttribute("data-local-stale", true);
}
