// Reading and setting a form's fields, whatever their controls.
export const CONTROLS = ":is(input, select, textarea)[name]:not([type=hidden], [type=file])";

export const isTick = (control) => control.type === "checkbox" || control.type === "radio";

// A form's fields by name. Each is one text box, or the options or tick boxes of a choice.
export function fieldsOf(form) {
  const fields = new Map();
  for (const control of form.querySelectorAll(CONTROLS)) {
    fields.set(control.name, [...(fields.get(control.name) ?? []), ...(control.options ?? [control])]);
  }
  return fields;
}

export const isChoice = (part) => part instanceof HTMLOptionElement || isTick(part);

export function valuesOf(parts) {
  return parts.filter((part) => !isChoice(part) || part.checked || part.selected).map((part) => part.value);
}

export function fill(parts, values) {
  const [first] = parts;
  if (isTick(first)) {
    for (const part of parts) part.checked = values.includes(part.value);
  } else if (!isChoice(first)) {
    if (first.value !== values[0]) first.value = values[0];
  } else if (String(valuesOf(parts)) !== String(values)) {
    first.parentElement.selectedIndex = -1;
    for (const part of parts) if (values.includes(part.value)) part.selected = true;
  }
}
