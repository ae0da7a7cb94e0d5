// Keeps a guest present at the table while they choose its next game, so that nobody thinks they have left.
const address = new URL(document.querySelector("[data-socket]").dataset.socket, location);
address.protocol = address.protocol.replace("http", "ws");
export const socket = new WebSocket(address);
