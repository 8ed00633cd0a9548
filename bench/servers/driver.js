// Starts one server on a free loopback port, loads it, prints its figures as JSON, stops it.
//   node driver.js --name N --client colyseus --tables 200 [--pace MS] -- server command...
// The port reaches the server as $PORT and as "{port}" in its arguments. Linux only (/proc).
// A client module exports openTable(port, id, onView) and returns four play(card) functions;
// it calls onView(seat, movesPlayed, hand) on every update. One with a real game exports its own Table.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

const text = (value) => ({ type: "string", default: value });
const { values: opt, positionals: command } = parseArgs({
  allowPositionals: true,
  options: {
    name: text("server"),
    client: text("colyseus"),
    tables: text("200"),
    pace: text("0"),
    warmup: text("3"),
    seconds: text("6"),
    game: text("classic"),
    "redis-pid": text(""),
  },
});
const tableCount = Number(opt.tables);
const pace = Number(opt.pace);
const TICK_US = 10_000; // USER_HZ is 100
const DEADLINE_MS = 150_000 + (Number(opt.warmup) + Number(opt.seconds)) * 1000;

// ---- /proc ----
const stat = (pid) =>
  readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").pop().split(" ").map(Number);
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const cpuUs = (pids) =>
  sum(pids, (pid) => {
    const s = stat(pid);
    return (s[11] + s[12]) * TICK_US;
  });
const rssKiB = (pids) =>
  sum(pids, (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]));
const processGroup = (leader) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && stat(pid)[2] === leader;
    } catch {
      return false;
    }
  });

// ---- bytes received: TCP payload, WebSocket framing included ----
const sockets = [];
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  sockets.push(this);
  return connect.apply(this, args);
};

// ---- server ----
const probe = net.createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await new Promise((done) => probe.close(done));
const [program, ...args] = command.map((word) => word.replace("{port}", port));
const server = spawn(program, args, {
  detached: true,
  stdio: ["ignore", "ignore", "inherit"],
  env: { ...process.env, PORT: port, NODE_ENV: "production" },
});
const fail = (why) => {
  console.error(`${opt.name}: ${why}`);
  process.exit(1);
};
process.on("exit", () => {
  try {
    process.kill(-server.pid, "SIGKILL");
  } catch {
    /* already gone */
  }
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail(signal));
server.on("exit", () => fail("server exited"));
setTimeout(() => fail("over the time limit"), DEADLINE_MS);

const isUp = () =>
  new Promise((done) => {
    const socket = net.connect(port, "127.0.0.1", () => {
      socket.destroy();
      done(true);
    });
    socket.on("error", () => done(false));
  });
while (!(await isUp())) await sleep(100);
const pids = () => processGroup(server.pid);
// Wait for the start-up work to end.
for (let spent = -1; spent !== cpuUs(pids()); await sleep(400)) spent = cpuUs(pids());
const idleRss = rssKiB(pids());

// ---- load ----
const client = await import(`./clients/${opt.client}.js`);
let latencies = []; // one per move: from sending it until the fourth viewer has it

class Table {
  seen = [-1, -1, -1, -1];
  hands = [];
  sentAt = new Map();

  onView = (seat, n, hand) => {
    if (n === this.seen[seat]) return;
    if (n !== this.seen[seat] + 1) fail("a viewer missed a move");
    if (hand.length !== 8 - Math.floor(((n % 32) + 3 - seat) / 4)) fail("wrong hand size");
    this.seen[seat] = n;
    this.hands[seat] = hand;
    if (n === 0) return;
    if (this.seen.every((other) => other >= n)) {
      latencies.push(performance.now() - this.sentAt.get(n));
      this.sentAt.delete(n);
    }
    if (n % 4 === seat) this.schedule(n);
  };

  async open(port, id) {
    this.players = await client.openTable(port, id, this.onView);
  }

  start() {
    this.phase = performance.now() + Math.random() * pace;
    this.schedule(0);
  }

  schedule(n) {
    const play = () => {
      const hand = this.hands[n % 4];
      this.sentAt.set(n + 1, performance.now());
      this.players[n % 4](hand[Math.floor(Math.random() * hand.length)]);
    };
    if (pace) setTimeout(play, Math.max(0, this.phase + n * pace - performance.now()));
    else play();
  }
}

const report = (ms) => latencies.push(ms);
const tables = Array.from({ length: tableCount }, () =>
  client.Table ? new client.Table({ pace, game: opt.game, fail, report }) : new Table(),
);
const queue = tables.entries();
await Promise.all(
  Array.from({ length: 25 }, async () => {
    for (const [id, table] of queue) await table.open(port, id);
  }),
);
for (const table of tables) table.start();

const sample = () => ({
  at: performance.now(),
  cpu: cpuUs(pids()),
  bytes: sum(sockets, (s) => s.bytesRead),
  redis: opt["redis-pid"] ? cpuUs([opt["redis-pid"]]) : 0,
});
await sleep(opt.warmup * 1000);
const before = sample();
const movesBefore = tables.map((table) => Math.min(...table.seen));
latencies = [];
await sleep(opt.seconds * 1000);
const after = sample();
if (tables.some((table, i) => Math.min(...table.seen) === movesBefore[i])) fail("a table stalled");

const moves = latencies.length;
const delta = (key) => after[key] - before[key];
latencies.sort((a, b) => a - b);
const tenths = (value) => Math.round(value * 10) / 10;
const figures = {
  tables: tableCount,
  pace_ms: pace,
  moves_per_s: Math.round((moves / delta("at")) * 1000),
  cpu_us_per_move: Math.round(delta("cpu") / moves),
  ...(opt["redis-pid"] && { redis_us_per_move: Math.round(delta("redis") / moves) }),
  bytes_per_viewer: tenths(delta("bytes") / moves / 4),
  idle_rss_mib: Math.round(idleRss / 1024),
  rss_kib_per_table: Math.round((rssKiB(pids()) - idleRss) / tableCount),
  p50_ms: tenths(latencies[Math.floor(moves * 0.5)]),
  p99_ms: tenths(latencies[Math.floor(moves * 0.99)]),
};
console.log(JSON.stringify(figures));
process.exit(0);
