// Messages, as on the server: English source text with named values, put into the page's language.
const words = JSON.parse(document.documentElement.dataset.words);

export function _(source, values = {}) {
  return (words[source] ?? source).replace(/\{(\w+)\}/g, (_whole, name) => values[name]);
}

export function plural(one, many, count, values = {}) {
  const source = count === 1 ? one : many;
  return _(source, { ...values, count });
}
