/** The wire contract of docs/protocol.md, as types. */

export type Suit = "S" | "H" | "D" | "C";
export type Rank = "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";
export type Card = `${Rank}${Suit}`;
export type Bid = "pass" | Suit;
export type Move = Bid | Card;
export type Seat = 0 | 1 | 2 | 3;
export type Team = 0 | 1;
export type ByTeam = [number, number];
export type BySeat<T> = [T, T, T, T];
export type MemberId = string;

export type Phase = "lobby" | "bidding" | "play" | "hand_over" | "match_over";
export type Outcome = "made" | "inside" | "litige" | "capot" | "passed";
export type Obligation = "follow" | "trump" | "overtrump" | "undertrump";

export const LEVELS = ["easy", "standard", "expert", "master"] as const;
export type Level = (typeof LEVELS)[number];

export const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "oops",
  "one_moment",
] as const;
export type Phrase = (typeof PHRASES)[number];

export interface House {
  declarations: boolean;
  undertrump: boolean;
  rounding: boolean;
}

export interface Options extends House {
  target: number;
  pace: "slow" | "normal" | "fast" | "instant";
  clock: number;
  auto_deal: boolean;
  hints: boolean;
  listed: boolean;
  locked: boolean;
}

export interface Person {
  id: MemberId;
  name: string;
}

export interface SeatView {
  kind: "empty" | "human" | "bot";
  name?: string;
  online?: boolean;
  id?: MemberId;
  level?: Level;
  stand_in?: boolean;
  waiting?: boolean;
  ready?: boolean;
  next?: Person;
  followers?: Person[];
}

export interface Trick {
  leader: Seat;
  cards: Card[];
  winner: Seat;
}

export interface Declaration {
  seat: Seat;
  kind: "tierce" | "quarte" | "quinte" | "carre";
  value: number;
  cards: Card[];
}

export interface Result {
  outcome: Outcome;
  score: ByTeam;
  carry: number;
  taker?: Seat;
  trump?: Suit;
  winner?: Team;
  points?: ByTeam;
  declarations?: ByTeam;
  totals?: ByTeam;
  last_trick?: Team;
  belote?: Team;
  collected?: number;
}

export interface Request extends Person {
  want: "follow" | "seat";
  seat: Seat;
  agreed?: Seat[];
}

export interface Knock extends Person {
  agreed: Seat[];
}

/** Who did something in a finished hand. With `bot`, a bot did it for that person. */
export interface Mover {
  name: string;
  id?: MemberId;
  bot?: boolean;
}

export interface Lineup {
  players: BySeat<Mover>;
  taker?: Mover;
}

/** What happened to someone without their doing. */
export interface News {
  kind: "clock" | "refused" | "player_back" | "request_lapsed" | "booking_lapsed" | "seat_returned";
  name?: string;
  move?: Move;
}

/** What someone changed while holding the host's role for its owner. */
export interface Deed {
  by: string;
  did: "options" | "removed" | "freed_seat" | "seats" | "started_match";
  name?: string;
  options?: Partial<Options>;
}

/** What the playing surface needs: the rules' view of a match, and who sits where. */
export interface GameView {
  phase: Phase;
  seats: BySeat<SeatView>;
  you?: { id?: MemberId; seat?: Seat; follows?: Seat };
  options?: Pick<Options, "pace">;
  hand?: number;
  afresh?: boolean;
  lineups?: Record<string, Lineup>;
  hands?: BySeat<Card[]>;
  score?: ByTeam;
  target?: number;
  winner?: Team;
  carry?: number;
  house?: Partial<House>;
  result?: Result;
  dealer?: Seat;
  turn?: Seat;
  turned?: Card;
  bids?: Bid[];
  taker?: Seat;
  taker_name?: string;
  trump?: Suit;
  leader?: Seat;
  trick?: Card[];
  tricks?: Record<string, Trick>;
  belote?: { seat: Seat; calls: number };
  declarations?: Declaration[];
  beaten?: Declaration[];
  cards?: Card[];
  legal?: Move[];
  barred?: Partial<Record<Obligation, Card[]>>;
  declared?: Declaration[];
}

export interface View extends GameView {
  you: Person & {
    host: boolean;
    seat?: Seat;
    follows?: Seat;
    cut?: string;
    team?: Team;
    lost?: { seat: Seat };
    news?: News;
    meanwhile?: Deed[];
  };
  host?: Person;
  owner?: Person;
  knocks?: Knock[];
  options: Options;
  spectators?: { count: number; people?: Person[] };
  requests?: Request[];
  paused?: boolean;
  open_cards?: boolean;
  ply: number;
  next_hash?: string;
  sheet?: Record<string, Pick<Result, "outcome" | "score" | "taker" | "trump">>;
}

export type Command =
  | { type: "stand" }
  | { type: "noted"; only?: "news" | "meanwhile" }
  | { type: "rename"; name: string }
  | { type: "sit" | "clear" | "admit" | "stand_in" | "wait"; seat: Seat }
  | { type: "move"; move: Move; ply: number }
  | { type: "ready" | "hint" | "deal"; ply: number }
  | { type: "cut"; cut: string; hash: string }
  | { type: "chat"; text: string }
  | { type: "chat"; phrase: Phrase }
  | { type: "ask"; want: Request["want"]; seat: Seat }
  | { type: "answer"; member: MemberId; yes: boolean }
  | { type: "unfollow"; member?: MemberId }
  | { type: "open_cards"; on: boolean }
  | { type: "bot"; seat: Seat; level: Level }
  | { type: "fill"; level: Level }
  | { type: "swap"; seat: Seat; other: Seat }
  | { type: "options"; options: Partial<Options> }
  | { type: "remove" | "hand_over"; member: MemberId };

export interface Refusal {
  code: string;
  message: string;
  reason?: string;
}

export interface Chat {
  key: string;
  member: MemberId;
  name: string;
  seat?: Seat;
  text?: string;
  phrase?: Phrase;
}

export interface Hint {
  ply: number;
  move: Move;
  reason: string;
}

export type ServerMessage =
  | { type: "welcome"; token: string; seq: number; view: View; elapsed?: number; chat?: Chat[] }
  | { type: "diff"; seq: number; patch: object }
  | { type: "ok"; id: number }
  | ({ type: "error"; id?: number } & Refusal)
  | ({ type: "chat" } & Chat)
  | ({ type: "hint" } & Hint)
  | { type: "knocking"; present: boolean }
  | { type: "pong" };
