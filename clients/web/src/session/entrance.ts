/** Getting into a table, and back into it: which token to show, knocking, and being shut out. */

import type { Refusal, ServerMessage, Welcome } from "../protocol";
import { recallInTab, rememberInTab } from "../state/storage";
import { plySeen } from "./evidence";
import { hideOffered, holdsPlace, keepToken, notePlace, offeredToken, tokenFor } from "./identity";
import { type Loss, Socket } from "./socket";
import { forgetVisit } from "./visitedTables";

const FINAL_CODES = ["not_found", "locked", "full", "removed", "damaged"];
/** After any other refusal of a `hello`, the way that the socket closes says what to do. */
const PASSING_CODES = ["unavailable", "busy", "rate_limited", "bad_message"];
const OLD_LINK = { code: "old_link", message: "" };

export interface EntranceState {
  online: boolean;
  /** Why the server is out of reach, once that is known. */
  outage?: "unreachable" | "no_websockets";
  /** We have knocked at a locked table, and someone may be `present` to answer. */
  knocking?: { present?: boolean };
  /** The token of a private link that was not used, because we have a place already. */
  offered?: string;
  /** Why the table will not have us. */
  shutOut?: Refusal;
  problem?: Refusal;
}

interface Visitor {
  state(): EntranceState;
  update(change: Partial<EntranceState>): void;
  name(): string;
  /** A `welcome` that stands, and all that the table says after it. */
  received(message: ServerMessage): void;
  wentOffline(): void;
}

export class Entrance {
  private socket?: Socket;
  /** A private link's token, until the table has said whether our own holds anything. */
  private offered?: string;
  /** A token being tried in place of our own. */
  private candidate?: string;
  private isNameRefused = false;
  /** Who this tab is. Another tab, opened at the same moment, may have stored someone else. */
  token?: string;

  constructor(
    private readonly id: string,
    private readonly visitor: Visitor,
  ) {
    const [offered, own] = [offeredToken(), tokenFor(id)];
    if (!own) this.candidate = offered;
    else if (offered !== own) this.offered = offered;
    this.knock(!!recallInTab(`knocking.${id}`));
  }

  send(message: object): void {
    this.socket?.send(message);
  }

  close(): void {
    this.socket?.close();
  }

  /** Come back as the holder of another token. If it opens nothing, we stay who we are. */
  become(token: string): void {
    this.candidate = token;
    this.offered = undefined;
    this.visitor.update({ offered: undefined });
    this.dial();
  }

  /** Ask to be let into a locked table, or stop asking. */
  knock(on: boolean): void {
    this.setKnocking(on ? {} : undefined);
    this.visitor.update({ problem: undefined });
    this.dial();
  }

  /** The tab remembers a knock, so that a reload knocks again. */
  private setKnocking(knocking?: EntranceState["knocking"]): void {
    rememberInTab(`knocking.${this.id}`, knocking && true);
    this.visitor.update({ knocking });
  }

  private dial(): void {
    this.close();
    this.goOffline({ shutOut: undefined });
    this.socket = new Socket(`/ws/${this.id}`, {
      opened: () => this.sayHello(),
      received: (message) => this.receive(message),
      lost: (why) => this.lose(why),
    });
  }

  private get tokenToShow(): string | undefined {
    return this.candidate ?? this.token ?? tokenFor(this.id);
  }

  private sayHello(): void {
    this.visitor.update({ outage: undefined });
    this.send({
      type: "hello",
      name: this.isNameRefused ? undefined : this.visitor.name(),
      token: this.tokenToShow,
      knock: this.visitor.state().knocking && true,
      ply: plySeen(this.id),
    });
  }

  private goOffline(change?: Partial<EntranceState>): void {
    this.visitor.update({ ...change, online: false });
    this.visitor.wentOffline();
  }

  private lose(why: Loss): void {
    if (why === "final")
      this.shutOut(this.visitor.state().problem ?? { code: "unknown", message: "" });
    else this.goOffline(why === "dropped" ? {} : { outage: why });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "knocking") {
      keepToken(this.id, message.token);
      this.token = message.token;
      this.setKnocking(message);
    } else if (message.type === "error" && message.id === undefined) this.refused(message);
    else this.visitor.received(message);
  }

  private welcome(message: Welcome): void {
    const { offered, candidate } = this;
    if (candidate && candidate !== message.token && this.fallBack()) return;
    if (offered && !holdsPlace(message.view)) {
      notePlace(this.id, message.token);
      this.become(offered);
      return;
    }
    hideOffered();
    // A pass stops working when its private link is replaced.
    const shown = this.tokenToShow;
    if (shown && shown !== message.token) notePlace(this.id, shown);
    // A spectator's tab that reconnects must not displace the token of another tab's seat.
    if (this.token !== message.token) keepToken(this.id, message.token);
    this.token = message.token;
    this.candidate = this.offered = undefined;
    // What kept us out until now is over, but a dead link is still worth a word.
    const problem = this.visitor.state().problem === OLD_LINK ? OLD_LINK : undefined;
    this.visitor.update({ online: true, problem, ...(offered && { offered }) });
    this.setKnocking(undefined);
    this.visitor.received(message);
  }

  /** Go back to our own token, if there is one: a dead link must not cost us our seat. */
  private fallBack(): boolean {
    if (this.candidate) notePlace(this.id, this.candidate);
    this.candidate = undefined;
    this.visitor.update({ problem: OLD_LINK });
    if (!this.tokenToShow) return false;
    this.dial();
    return true;
  }

  private refused(refusal: Refusal): void {
    this.visitor.update({ problem: refusal });
    if (refusal.reason === "name_long") this.isNameRefused = true;
    if (FINAL_CODES.includes(refusal.code)) this.shutOut(refusal);
    else if (!this.visitor.state().online && PASSING_CODES.includes(refusal.code)) {
      this.socket?.restart();
    }
  }

  private shutOut(refusal: Refusal): void {
    this.close();
    this.setKnocking(undefined);
    this.goOffline({ problem: undefined });
    const isUnwanted = refusal.code === "locked" || refusal.code === "removed";
    if (isUnwanted && this.candidate && this.fallBack()) return;
    // The token itself is kept, so that whoever was removed does not come back as someone new.
    if (isUnwanted && this.tokenToShow) notePlace(this.id, this.tokenToShow);
    if (this.offered) {
      this.become(this.offered);
      return;
    }
    hideOffered();
    // A table that is full or damaged may yet be worth going back to.
    if (isUnwanted || refusal.code === "not_found") forgetVisit(this.id);
    this.visitor.update({ shutOut: refusal });
  }
}
