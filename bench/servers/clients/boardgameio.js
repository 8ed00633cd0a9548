// Speaks the socket.io protocol directly, so the driver does not pay for 4000 Redux stores.
import { applyPatch } from "rfc6902";
import { io } from "socket.io-client";

export async function openTable(port, _id, onView) {
  const base = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const reply = await fetch(`${base}/games/tricks/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path}: HTTP ${reply.status}`);
    return reply.json();
  };
  const { matchID } = await post("create", { numPlayers: 4 });
  const players = [];
  for (let seat = 0; seat < 4; seat++) {
    const playerID = String(seat);
    const joined = await post(`${matchID}/join`, { playerID, playerName: `p${seat}` });
    const credentials = joined.playerCredentials;
    const socket = io(`${base}/tricks`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.emit("sync", matchID, playerID, credentials, 4);
    const state = await new Promise((done) => socket.once("sync", (_, info) => done(info.state)));
    const report = () => onView(seat, state.G.n, state.G.hand);
    socket.on("patch", (_match, _from, _to, patch) => {
      if (applyPatch(state, patch).some(Boolean)) throw new Error("patch did not apply");
      report();
    });
    report();
    players.push((card) => {
      const action = {
        type: "MAKE_MOVE",
        payload: { type: "play", args: [card], playerID, credentials },
      };
      socket.emit("update", action, state._stateID, matchID, playerID);
    });
  }
  return players;
}
