// The game's terms, and why each of its prompts matters. They are fetched once, after the page is drawn.
const response = await fetch(`${document.querySelector(".room").dataset.here}/glossary`).catch(() => null);
const glossary = response?.ok ? await response.json() : { terms: {}, reasons: {} };

export const terms = new Map(
  Object.entries(glossary.terms).map(([key, [name, meaning, spellings, rule]]) => [
    key,
    { name, meaning, spellings: spellings ? spellings.split("|") : [], rule },
  ]),
);

// A form's reason, with the `key` under which it is listed.
export function reasonFor({ dataset }) {
  const seat = document.getElementById("feed").dataset.reader;
  const key = [`${seat}/${dataset.prompt}`, dataset.prompt].find((one) => one in glossary.reasons);
  const [text, rule] = glossary.reasons[key] ?? [];
  return key && { key, text, rule };
}
