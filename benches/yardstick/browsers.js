// Does what the site's pages do on the network, and prints what that costs the server. It has no rules:
// a player picks among the legal moves that their page is sent.
//
//     node browsers.js crowd|class PORT PID SEED

import assert from "node:assert";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const SPECTATORS = 1000;
/** The crowd sees this many moves, at the start of a game and again at the end of the longest. */
const WATCHED_MOVES = 20;
const LATE_PLY = 970;
const PUPILS = 200;
const CLASS_MOVES = 40;
const CLASS_PAUSE_MILLIS = 200;

const [experiment, port, pid, seed] = process.argv.slice(2);
const origin = `http://127.0.0.1:${port}`;

let state = Number(seed);
function pick(choices) {
  state = (state * 48271) % 2147483647;
  return choices[state % choices.length];
}

/** The server's CPU time over `work`, in microseconds. */
async function cpuOver(work) {
  const onThread = (task) => Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10);
  const read = () => new Map(readdirSync(`/proc/${pid}/task`).map((task) => [task, onThread(task)]));
  const before = read();
  await work();
  return [...read()].reduce((sum, [task, nanos]) => sum + nanos - (before.get(task) ?? 0), 0) / 1e3;
}

class Connection extends WebSocket {
  latest = {};

  /** With a `room`, it is that room's page. */
  constructor(cookie, room, language = "es") {
    const query = room ? `?page=${room}&lang=${language}` : "";
    super(`ws://127.0.0.1:${port}/ws${query}`, { headers: { origin, cookie } });
    this.news = room ? "table" : "played";
    this.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      assert.notEqual(message.type, "error", data);
      this.latest[message.type] = { ...message, ...message.push, bytes: data.length };
    };
  }

  async hears(type, holds = () => true) {
    while (!(this.latest[type] && holds(this.latest[type]))) {
      await once(this, "message", { signal: AbortSignal.timeout(60_000) });
    }
    return this.latest[type];
  }

  sees(ply) {
    return this.hears(this.news, (news) => news.ply === ply);
  }

  says(request) {
    this.send(JSON.stringify(request));
  }
}

async function register(alias) {
  const body = new URLSearchParams({ alias, name: "Load", age: 30, remember: "on" });
  const response = await fetch(`${origin}/register`, { method: "POST", body, redirect: "manual" });
  return response.headers.getSetCookie()[0].split(";")[0];
}

/** A started game, on the bare protocol or in two pages. */
async function start(cookies, isInPages) {
  const players = cookies.map((cookie) => new Connection(cookie));
  await Promise.all(players.map((player) => player.hears("welcome")));
  const isNew = (message) => message.id === 1;
  players[0].says({ type: "create", game: "replicado", options: { turns: 500 }, id: 1 });
  const { room } = await players[0].hears("room", isNew);
  players[1].says({ type: "join", room, id: 1 });
  await players[1].hears("room", isNew);
  if (!isInPages) return { room, players, moves: [] };
  const pages = cookies.map((cookie) => new Connection(cookie, room));
  await Promise.all(pages.map((page) => page.sees(0)));
  for (const player of players) player.close();
  return { room, players: pages, moves: [] };
}

/** A move that pushes nothing if there is one, so that the game lasts. */
function quietMove({ parts }) {
  const slides = /data-legal="(.*?);"/.exec(parts)[1].split(";");
  const moves = slides.flatMap((slide) => {
    const [way, preparations, replicas] = slide.split("/");
    const from = pick(preparations.split(","));
    const read = (to) => ({ text: `${from.slice(0, 3)} ${way} ${to.slice(1, 3)}`, pushes: to.length > 7 });
    return replicas.split(",").map(read);
  });
  const quiet = moves.filter((move) => !move.pushes);
  return pick(quiet.length > 0 ? quiet : moves).text;
}

async function play({ room, players, moves }, given) {
  const ply = moves.length;
  const move = given ?? quietMove(await players[ply % 2].sees(ply));
  moves.push(move);
  players[ply % 2].says({ type: "play", room, ply, move, id: 2 });
  await Promise.all(players.map((player) => player.sees(ply + 1)));
}

/** The whole cost of a move, players and storage included, divided among the spectators. */
async function beforeACrowd(game) {
  const crowd = [];
  while (crowd.length < SPECTATORS) {
    crowd.push(new Connection("", game.room, pick(["es", "en"])));
    await crowd.at(-1).sees(game.moves.length);
  }
  const cpu = await cpuOver(async () => {
    for (let played = 0; played < WATCHED_MOVES; played++) {
      await play(game);
      await Promise.all(crowd.map((page) => page.sees(game.moves.length)));
    }
  });
  for (const page of crowd) page.close();
  return [cpu / WATCHED_MOVES / SPECTATORS, crowd[0].latest.table.bytes];
}

async function crowd() {
  const game = await start([await register("red"), await register("blue")], true);
  const [early, bytes] = await beforeACrowd(game);
  while (game.moves.length < LATE_PLY) await play(game);
  const [late] = await beforeACrowd(game);
  return { cpu_us_per_page: early, late_cpu_us_per_page: late, bytes_per_move: bytes };
}

/** The class plays in pages, and then the same games at the same pace on the bare protocol. */
async function classroom() {
  const pairs = [];
  while (2 * pairs.length < PUPILS) pairs.push([await register(`r${pairs.length}`), await register(`b${pairs.length}`)]);
  async function lesson(earlier) {
    const games = [];
    for (const pair of pairs) games.push(await start(pair, !earlier));
    async function playOut(game, index) {
      await sleep((CLASS_PAUSE_MILLIS * index) / games.length);
      for (let ply = 0; ply < CLASS_MOVES; ply++) {
        await Promise.all([play(game, earlier?.[index].moves[ply]), sleep(CLASS_PAUSE_MILLIS)]);
      }
    }
    const cpu = await cpuOver(() => Promise.all(games.map(playOut)));
    for (const player of games.flatMap((game) => game.players)) player.close();
    return { games, cost: cpu / games.length / CLASS_MOVES };
  }
  const inPages = await lesson();
  const bare = await lesson(inPages.games);
  return {
    cpu_us_per_move: inPages.cost,
    bare_cpu_us_per_move: bare.cost,
    extra_cpu_us_per_page: (inPages.cost - bare.cost) / 2,
  };
}

console.log(JSON.stringify(await { crowd, class: classroom }[experiment]()));
process.exit();
