// What this browser remembers. Storage can be switched off, and the page must still work.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`tableside:${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`tableside:${key}`, JSON.stringify(value));
  } catch {}
}
