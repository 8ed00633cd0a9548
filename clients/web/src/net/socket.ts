import { decode, encode } from "@msgpack/msgpack";
import type { ServerMessage } from "../protocol";

// A dead link is noticed within QUIET + ANSWER + two ticks: eight seconds.
const QUIET_MS = 2000;
const ANSWER_MS = 5000;
const TICK_MS = 500;
const CONNECT_MS = 10_000;
const RETRY_MS = { first: 250, longest: 3000 };

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

/** A WebSocket that notices when it has silently died, and connects again until it is closed. */
export class Socket {
  private socket?: WebSocket;
  private heardAt = 0;
  private answerDue?: number;
  private failures = 0;
  private retry?: number;
  private readonly ticker = setInterval(() => this.check(), TICK_MS);
  private readonly wakeUps = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    // A phone may kill a background socket without a word, so look as soon as the page is back.
    for (const event of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(event, () => this.probe(), { signal: this.wakeUps.signal });
    }
    this.connect();
  }

  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(encode(message, { ignoreUndefined: true }) as Uint8Array<ArrayBuffer>);
    }
  }

  /** Drop this connection and make another shortly. */
  restart(): void {
    this.hangUp();
    this.listener.lost();
    const wait = Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest);
    // The jitter keeps a restarted server from meeting every page at once.
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  close(): void {
    this.hangUp();
    clearInterval(this.ticker);
    this.wakeUps.abort();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(
      location.origin.replace("http", "ws") + this.path,
      "rebelote.v1.msgpack",
    );
    this.socket = socket;
    this.answerDue = performance.now() + CONNECT_MS;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.restart();
    socket.onmessage = ({ data }) => {
      const message = decode(data) as ServerMessage;
      this.heardAt = performance.now();
      this.answerDue = undefined;
      if (message.type === "welcome") this.failures = 0;
      this.listener.received(message);
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.answerDue = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private check(): void {
    if (!this.socket) return;
    const now = performance.now();
    if (this.answerDue !== undefined && now > this.answerDue) this.restart();
    else if (now - this.heardAt > QUIET_MS) this.probe();
  }

  private probe(): void {
    if (!this.socket) this.connect();
    else if (this.answerDue === undefined) {
      this.answerDue = performance.now() + ANSWER_MS;
      this.send({ type: "ping" });
    }
  }
}
