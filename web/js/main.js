// The page as `sparring serve` serves it: the games are behind a WebSocket.

import { start } from "./page.js";

let isRefused = false;

start(({ onopen, onmessage, onclose }) => {
  const address = new URL("ws", document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onopen = onopen;
  socket.onmessage = ({ data }) => onmessage(JSON.parse(data));
  socket.onclose = async () => {
    onclose(isRefused ? "token" : "server");
    // A socket does not say why it failed, and a restarted server has a new token.
    const answer = await fetch("icon.svg", { cache: "no-store" }).catch(() => null);
    isRefused = answer?.status === 403;
  };
  return (command) => socket.send(JSON.stringify(command));
});
