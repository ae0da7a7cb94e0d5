// What the browser draws over the map by itself, each part under a name, and the note at the map's foot.
const parts = new Map();

export function sketch(name, shapes = []) {
  if (shapes.length) parts.set(name, shapes);
  else parts.delete(name);
  redraw();
}

export function redraw() {
  document.getElementById("sketch")?.replaceChildren(...[...parts.values()].flat());
}

export function wipe() {
  parts.clear();
  redraw();
}

// `buttons` are pairs of a label and what it does.
export function note(sentence, buttons = []) {
  const box = document.getElementById("map-note");
  const labels = buttons.map(([label]) => label);
  if (!box || box.textContent === [sentence, ...labels].join("")) return;
  const part = (tag, textContent, onclick) =>
    Object.assign(document.createElement(tag), { textContent, onclick });
  box.replaceChildren(
    ...(sentence ? [part("span", sentence)] : []),
    ...buttons.map((one) => part("button", ...one)),
  );
}
