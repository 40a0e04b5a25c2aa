// The page as `sparring serve` serves it: the games are behind a WebSocket.

import { start } from "./page.js";

start(({ onopen, onmessage, onclose }) => {
  const address = new URL("ws", document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onopen = onopen;
  socket.onmessage = ({ data }) => onmessage(JSON.parse(data));
  socket.onclose = () => onclose("server");
  return (command) => socket.send(JSON.stringify(command));
});
