// Sends a file, and shows how far it has got.
import { notify } from "./updates.js";
import { _ } from "./words.js";

function part(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

function showProgress(request, name) {
  const words = part("span", { textContent: _("Sending {file}…", { file: name }) });
  const bar = part("progress", { value: 0, ariaLabel: words.textContent });
  const cancel = part("button", { textContent: _("Cancel"), onclick: () => request.abort() });
  const strip = part("div", { className: "uploading", role: "status" });
  strip.append(words, bar, cancel);
  document.querySelector(".news").append(strip);
  request.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = loaded / total));
  request.upload.addEventListener("load", () => {
    words.textContent = _("Preparing {file}…", { file: name });
    bar.removeAttribute("value");
    cancel.remove();
  });
  request.addEventListener("loadend", () => strip.remove());
}

function refusalIn({ responseText, status }) {
  const page = new DOMParser().parseFromString(responseText, "text/html");
  const reason = page.querySelector(".refusal")?.textContent;
  return reason ?? _("The server refused the file ({status}).", { status });
}

// Gives the server's reply. If there is none, or it is a refusal, this says why and gives null.
export function upload(address, fields) {
  const request = new XMLHttpRequest();
  const file = [...fields.values()].find((value) => value instanceof File);
  notify("");
  showProgress(request, file?.name ?? "");
  request.addEventListener("error", () =>
    notify(_("The connection dropped, and that did not arrive. Send it again.")),
  );
  request.open("POST", address);
  request.setRequestHeader("Accept", "application/json");
  request.send(fields);
  return new Promise((settle) => {
    request.addEventListener("loadend", () => {
      if (request.status >= 400) notify(refusalIn(request));
      settle(request.status && request.status < 400 ? request.responseText : null);
    });
  });
}
