import { Client } from "@colyseus/sdk";

export async function openTable(port, _id, onView) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const players = [];
  let roomId;
  for (let seat = 0; seat < 4; seat++) {
    const room = await (roomId
      ? client.joinById(roomId, { seat })
      : client.create("tricks", { seat }));
    roomId = room.roomId;
    room.reconnection.enabled = false;
    await new Promise((done) =>
      room.onStateChange((state) => {
        if (state.seats[(seat + 1) % 4].hand?.length) throw new Error("another hand is visible");
        onView(seat, state.n, state.seats[seat].hand);
        done();
      }),
    );
    room.send("ready");
    players.push((card) => room.send("play", card));
  }
  return players;
}
