// Four people playing real Belote through the public contract. A deal counts as a move.
import { Packr } from "msgpackr";
import WebSocket from "ws";

const packr = new Packr({ useRecords: false, int64AsType: "number" });

function merge(into, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete into[key];
    else into[key] = value.constructor === Object ? merge(into[key] ?? {}, value) : value;
  }
  return into;
}

export class Table {
  seen = [-1, -1, -1, -1]; // the ply that each seat has reached
  views = [];
  sockets = [];
  awaited = null; // the ply of the move in flight

  constructor({ pace, game, fail, report }) {
    Object.assign(this, { pace, game, fail, report });
  }

  async open(port) {
    const reply = await fetch(`http://127.0.0.1:${port}/api/tables`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ options: { pace: "instant", game: this.game } }),
    });
    if (reply.status !== 201) this.fail(`POST /api/tables: ${reply.status}`);
    const { id, token } = await reply.json();
    for (let seat = 0; seat < 4; seat++) {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${id}`, "rebelote.v1.msgpack");
      this.sockets[seat] = socket;
      socket.on("open", () =>
        this.send(seat, {
          type: "hello",
          name: `Player ${seat}`,
          ...(seat === 0 && { token }),
        }),
      );
      socket.on("close", (code) => this.fail(`socket closed: ${code}`));
      await new Promise((seated) =>
        socket.on("message", (frame) => this.receive(seat, packr.unpack(frame), seated)),
      );
    }
  }

  send(seat, message) {
    this.sockets[seat].send(packr.pack(message));
  }

  receive(seat, message, seated) {
    if (message.type === "error") this.fail(JSON.stringify(message));
    else if (message.type === "ok") seated();
    else if (message.type === "diff") merge(this.views[seat], message.patch);
    else if (message.type === "welcome") {
      if (!this.views[seat]) this.send(seat, { type: "sit", seat, id: 1 });
      this.views[seat] = message.view;
    }
    this.seen[seat] = this.views[seat].ply;
    if (
      this.awaited !== null &&
      this.seen.every((ply) => ply > this.awaited && ply === this.seen[0])
    ) {
      this.awaited = null;
      this.report(performance.now() - this.sentAt);
      this.schedule();
    }
  }

  start() {
    this.due = performance.now() + (Math.random() - 1) * this.pace;
    this.schedule();
  }

  schedule() {
    this.due += this.pace;
    if (this.pace) setTimeout(() => this.act(), Math.max(0, this.due - performance.now()));
    else this.act();
  }

  act() {
    const { phase, turn, ply } = this.views[0];
    this.awaited = ply;
    this.sentAt = performance.now();
    if (phase !== "bidding" && phase !== "play") return this.send(0, { type: "deal", ply });
    const { legal } = this.views[turn];
    this.send(turn, { type: "move", move: legal[Math.floor(Math.random() * legal.length)], ply });
  }
}
