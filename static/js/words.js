// Messages, as on the server: English source text with named values, put into the page's language.
const { dataset, lang } = document.documentElement;
const words = JSON.parse(dataset.words);
const numbers = new Intl.NumberFormat(lang, { useGrouping: false });

export const numeral = (number) => numbers.format(number);

function filled(text, values) {
  const part = (value) => (typeof value === "number" ? numeral(value) : value);
  return text.replace(/\{(\w+)\}/g, (_whole, name) => part(values[name]));
}

export function _(source, values = {}) {
  return filled(words[source] ?? source, values);
}

export function sense(context, source, values = {}) {
  return filled(words[`${context}|${source}`] ?? source, values);
}

export function plural(one, many, count, values = {}) {
  const source = count === 1 ? one : many;
  return _(source, { ...values, count });
}
