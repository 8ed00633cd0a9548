import { cutFor, witness } from "../fair/cuts";
import type { Chat, Command, Hint, Move, Refusal, ServerMessage, View } from "../protocol";
import { Store } from "../store";
import { patched } from "./patch";
import { Socket } from "./socket";
import { keepToken, noteVisit, takeOfferedToken, tokenFor } from "./tables";

const CHAT_KEPT = 200;
const FINAL_CODES = ["not_found", "locked", "full", "removed"];

export interface TableState {
  view?: View;
  online: boolean;
  /** Why the table will not have us. */
  shutOut?: Refusal;
  problem?: Refusal;
  /** A move sent and not yet answered, which the table shows as made. */
  pending?: { move: Move; ply: number };
  hint?: Hint;
  chat: Chat[];
  /** When this turn began, as `performance.now()` counts. */
  turnBegan: number;
}

/** One person's place at one table: the view as it changes, and the commands that change it. */
export class Connection extends Store<TableState> {
  private readonly socket: Socket;
  private readonly awaited = new Map<number, (refusal?: Refusal) => void>();
  private lastId = 0;
  private offeredToken = takeOfferedToken();
  private cutSentFor?: string;
  /** Who this tab is. Another tab, opened at the same moment, may have stored someone else. */
  token?: string;

  constructor(
    readonly id: string,
    name: () => string,
  ) {
    super({ online: false, chat: [], turnBegan: 0 });
    this.socket = new Socket(`/ws/${id}`, {
      opened: () => {
        const token = this.offeredToken ?? this.token ?? tokenFor(id);
        this.socket.send({ type: "hello", name: name(), token });
      },
      received: (message) => this.receive(message),
      lost: () => this.lose(),
    });
  }

  close(): void {
    this.socket.close();
  }

  /** Whether the command was carried out. If not, `problem` says why. */
  async send(command: Command): Promise<boolean> {
    const refusal = await this.ask(command);
    // `stale` is the answer to a double tap, which did no harm.
    if (refusal && refusal.code !== "stale") this.update({ problem: refusal });
    return !refusal;
  }

  /** A move made while the link is down waits for it: its `ply` makes sending it again safe. */
  move(move: Move): void {
    const { view, pending } = this.value;
    if (!view || pending) return;
    this.update({ pending: { move, ply: view.ply } });
    this.sendMove();
  }

  private async sendMove(): Promise<void> {
    const { pending } = this.value;
    if (!pending) return;
    const refusal = await this.ask({ type: "move", ...pending });
    if (refusal?.code === "offline" || this.value.pending !== pending) return;
    this.update({ pending: undefined, problem: refusal?.code === "stale" ? undefined : refusal });
  }

  private ask(command: Command): Promise<Refusal | undefined> {
    if (!this.value.online) return Promise.resolve({ code: "offline", message: "" });
    this.socket.send({ ...command, id: ++this.lastId });
    return new Promise((resolve) => this.awaited.set(this.lastId, resolve));
  }

  private settle(id: number, refusal?: Refusal): void {
    this.awaited.get(id)?.(refusal);
    this.awaited.delete(id);
  }

  private lose(): void {
    this.update({ online: false });
    for (const id of this.awaited.keys()) this.settle(id, { code: "offline", message: "" });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.welcome(message);
        break;
      case "diff":
        this.show(patched(this.value.view, message.patch) as View);
        break;
      case "ok":
        this.settle(message.id);
        break;
      case "error":
        if (message.id !== undefined) this.settle(message.id, message);
        else this.refused(message);
        break;
      case "chat":
        this.hear([message]);
        break;
      case "hint":
        this.update({ hint: message });
    }
  }

  private welcome(message: ServerMessage & { type: "welcome" }): void {
    const isOldLink = this.offeredToken !== undefined && this.offeredToken !== message.token;
    this.offeredToken = undefined;
    if (isOldLink) this.update({ problem: { code: "old_link", message: "" } });
    // A dead private link must not cost this browser the seat that it has.
    if (isOldLink && tokenFor(this.id)) {
      this.socket.restart();
      return;
    }
    // A spectator's tab that reconnects must not displace the token of another tab's seat.
    if (this.token !== message.token) keepToken(this.id, message.token);
    this.token = message.token;
    this.cutSentFor = undefined;
    this.update({ online: true });
    this.hear(message.chat ?? []);
    this.show(message.view);
    this.update({ turnBegan: performance.now() - (message.elapsed ?? 0) });
    this.sendMove();
  }

  private refused(refusal: Refusal): void {
    if (!FINAL_CODES.includes(refusal.code)) {
      this.update({ problem: refusal });
      // A refused `hello` leaves the socket of no use.
      if (!this.value.online) this.socket.restart();
      return;
    }
    this.close();
    noteVisit(this.id);
    // They may come back as someone new, unless the host locks the table.
    const refusedToken = this.offeredToken ?? this.token ?? tokenFor(this.id);
    if (refusal.code === "removed" && refusedToken === tokenFor(this.id)) keepToken(this.id, "");
    this.update({ shutOut: refusal, online: false });
  }

  private hear(messages: Chat[]): void {
    const { chat } = this.value;
    const news = messages.filter(({ key }) => chat.every((heard) => heard.key !== key));
    if (news.length > 0) this.update({ chat: [...chat, ...news].slice(-CHAT_KEPT) });
  }

  private show(view: View): void {
    const before = this.value.view;
    witness(this.id, view);
    this.cut(view);
    if (view.seats !== before?.seats && (view.you.seat !== undefined || view.you.host)) {
      if (this.token) keepToken(this.id, this.token);
      noteVisit(
        this.id,
        view.seats.flatMap(({ name }) => name ?? []),
      );
    }
    if (!before || clockOf(view) !== clockOf(before)) this.update({ turnBegan: performance.now() });
    const { pending } = this.value;
    this.update({ view, pending: pending?.ply === view.ply ? pending : undefined });
  }

  private async cut({ you, next_hash: hash }: View): Promise<void> {
    if (you.seat === undefined || !hash || you.cut || this.cutSentFor === hash) return;
    this.cutSentFor = hash;
    await this.ask({ type: "cut", cut: cutFor(this.id, hash), hash });
    // If it was not taken, or is dropped when we stand up, a later view sends it again.
    if (this.cutSentFor === hash) this.cutSentFor = undefined;
  }
}

/** When any of this changes, the server starts the turn's clock again. */
function clockOf({ ply, paused, options, turn, seats }: View): string {
  return [ply, paused, options.clock, turn !== undefined && seats[turn].waiting].join();
}
