import { cutFor, witness } from "../fair/cuts";
import type { Chat, Command, Hint, Move, Refusal, ServerMessage, View } from "../protocol";
import { Store } from "../store";
import { holdsPlace, keepToken, notePlace, takeOfferedToken, tokenFor } from "./identity";
import { patched } from "./patch";
import { type Loss, Socket } from "./socket";
import { noteVisit } from "./tables";

const CHAT_KEPT = 200;
const FINAL_CODES = ["not_found", "locked", "full", "removed", "damaged"];
/** After any other refusal of a `hello`, the way that the socket closes says what to do. */
const PASSING_CODES = ["unavailable", "busy", "rate_limited", "bad_message"];
const OLD_LINK = { code: "old_link", message: "" };

export interface TableState {
  view?: View;
  online: boolean;
  /** Why the server is out of reach, once that is known. */
  outage?: "unreachable" | "no_websockets";
  /** We have knocked at a locked table, and someone may be `present` to answer. */
  knocking?: { present?: boolean };
  /** The token of a private link that has not been used, because we have a place already. */
  offered?: string;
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
  private socket?: Socket;
  private readonly awaited = new Map<number, (refusal?: Refusal) => void>();
  private lastId = 0;
  /** A token being tried in place of our own. */
  private candidate?: string;
  private isNameRefused = false;
  private cutSentFor?: string;
  /** Who this tab is. Another tab, opened at the same moment, may have stored someone else. */
  token?: string;

  constructor(
    readonly id: string,
    private readonly name: () => string,
  ) {
    super({ online: false, chat: [], turnBegan: 0 });
    const [offered, own] = [takeOfferedToken(), tokenFor(id)];
    // With a token of our own, the table must first say whether it holds anything.
    if (!own) this.candidate = offered;
    else if (offered !== own) this.update({ offered });
    this.dial();
  }

  close(): void {
    this.socket?.close();
  }

  /** Come back as the holder of another token. If it opens nothing, we stay who we are. */
  become(token: string): void {
    this.candidate = token;
    this.update({ view: undefined, offered: undefined, pending: undefined, hint: undefined });
    this.dial();
  }

  /** Ask to be let into a locked table, or stop asking. */
  knock(on: boolean): void {
    this.update({ knocking: on ? {} : undefined, problem: undefined });
    this.dial();
  }

  private dial(): void {
    this.close();
    this.goOffline();
    this.update({ shutOut: undefined });
    this.socket = new Socket(`/ws/${this.id}`, {
      opened: () => this.sayHello(),
      received: (message) => this.receive(message),
      lost: (why) => this.lose(why),
    });
  }

  private get tokenToSend(): string | undefined {
    return this.candidate ?? this.token ?? tokenFor(this.id);
  }

  private sayHello(): void {
    this.update({ outage: undefined });
    this.socket?.send({
      type: "hello",
      name: this.isNameRefused ? undefined : this.name(),
      token: this.tokenToSend,
      knock: this.value.knocking && true,
    });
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

  private async ask(command: Command): Promise<Refusal | undefined> {
    if (!this.value.online) return { code: "offline", message: "" };
    // Acting again answers the news of what became of the last attempt.
    if (this.value.view?.you.news && ["move", "ask", "sit"].includes(command.type)) {
      this.ask({ type: "noted", only: "news" });
    }
    const id = ++this.lastId;
    this.socket?.send({ ...command, id });
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  private settle(id: number, refusal?: Refusal): void {
    this.awaited.get(id)?.(refusal);
    this.awaited.delete(id);
  }

  private lose(why: Loss): void {
    this.goOffline();
    if (why === "final") this.shutOut(this.value.problem ?? { code: "unknown", message: "" });
    else if (why !== "dropped") this.update({ outage: why });
  }

  private goOffline(): void {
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
      case "knocking":
        this.update({ knocking: { present: message.present } });
        break;
      case "hint":
        this.update({ hint: message });
    }
  }

  private welcome(message: ServerMessage & { type: "welcome" }): void {
    const { offered } = this.value;
    const isOldLink = this.candidate !== undefined && this.candidate !== message.token;
    if (isOldLink && this.giveUpCandidate(OLD_LINK)) return;
    if (offered && !holdsPlace(message.view)) {
      notePlace(this.id, message.token);
      this.become(offered);
      return;
    }
    // A spectator's tab that reconnects must not displace the token of another tab's seat.
    if (this.token !== message.token) keepToken(this.id, message.token);
    this.token = message.token;
    this.candidate = this.cutSentFor = undefined;
    // What kept us out until now is over, but a dead link is still worth a word.
    const problem = this.value.problem === OLD_LINK ? OLD_LINK : undefined;
    this.update({ online: true, knocking: undefined, problem });
    this.hear(message.chat ?? []);
    this.show(message.view);
    this.update({ turnBegan: performance.now() - (message.elapsed ?? 0) });
    this.sendMove();
  }

  /** Go back to our own token, if there is one: a dead link must not cost us our seat. */
  private giveUpCandidate(problem: Refusal): boolean {
    if (this.candidate) notePlace(this.id, this.candidate);
    this.candidate = undefined;
    this.update({ problem });
    if (!this.tokenToSend) return false;
    this.dial();
    return true;
  }

  private refused(refusal: Refusal): void {
    this.update({ problem: refusal });
    if (refusal.reason === "name_long") this.isNameRefused = true;
    if (FINAL_CODES.includes(refusal.code)) this.shutOut(refusal);
    else if (!this.value.online && PASSING_CODES.includes(refusal.code)) this.socket?.restart();
  }

  private shutOut(refusal: Refusal): void {
    this.close();
    this.goOffline();
    const { offered } = this.value;
    const isUnwanted = refusal.code === "locked" || refusal.code === "removed";
    this.update({ problem: undefined, knocking: undefined });
    if (isUnwanted && this.candidate && this.giveUpCandidate(OLD_LINK)) return;
    // The token itself is kept, so that whoever was removed does not come back as someone new.
    if (isUnwanted && this.tokenToSend) notePlace(this.id, this.tokenToSend);
    if (offered) {
      this.become(offered);
      return;
    }
    // A table that is full or damaged may yet be worth going back to.
    if (isUnwanted || refusal.code === "not_found") noteVisit(this.id);
    this.update({ shutOut: refusal, view: undefined });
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
    if (view.seats !== before?.seats || view.you !== before.you) this.remember(view);
    if (!before || clockOf(view) !== clockOf(before)) this.update({ turnBegan: performance.now() });
    const { pending } = this.value;
    this.update({ view, pending: pending?.ply === view.ply ? pending : undefined });
  }

  private remember(view: View): void {
    if (!this.token) return;
    const holds = holdsPlace(view);
    notePlace(this.id, this.token, holds ? view.you.name : undefined);
    if (!holds) return;
    keepToken(this.id, this.token);
    noteVisit(
      this.id,
      view.seats.flatMap(({ name }) => name ?? []),
    );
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
