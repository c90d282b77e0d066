// Prints the online table of docs/figures.md, which also gives the method. Everything stays on
// loopback, or in a network namespace of its own. With the argument `server` it prints only the server's rows.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { built, jsonLines, run, sleep } from '../tests/support/programs.js';
import { post, start } from '../tests/support/server.js';
import { slowProxy } from './proxy.js';
import { median } from './table.js';

const MATCH_TICKS = 2400;
const LOAD_SECONDS = 6;
const folder = mkdtempSync(join(tmpdir(), 'recreativa-bench-'));
/** @type {(name: string) => string} */
const release = (name) => built(name, 'release');
/** @type {(what: string, figure: string, target: string, met: boolean) => void} */
const row = (what, figure, target, met) => console.log(`| ${what} | ${figure} | ${target}${met ? '' : ', MISSED'} |`);
/** @type {(...flags: string[]) => string[]} */
const server = (...flags) => [release('recreativa-server'), '--port', '0', '--data', mkdtempSync(join(folder, 'data')), ...flags];

/**
 * @template T
 * @param {string[]} command
 * @param {(port: number, pid: number) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function withServer([program, ...args], use) {
  const { child, line, exited } = start(program, args);
  try {
    return await use(Number((await line()).split(':').pop()), child.pid);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

/**
 * Two expert bots play. Gives the percentage of ticks on which the worse side stalled.
 * @type {(hostAddress: string, guestAddress: string, match: string[], flags?: string[]) => Promise<number>}
 */
async function stalls(hostAddress, guestAddress, match, flags = []) {
  const host = start(release('recreativa-tool'), ['netplay', ...match, '--server', hostAddress, '--max-ticks', MATCH_TICKS / (flags.length ? 4 : 1), ...flags]);
  const guest = start(release('recreativa-tool'), ['netplay', '--join', JSON.parse(await host.line()).link, '--server', guestAddress, ...flags]);
  const sides = await Promise.all([host, guest].map(async (side) => JSON.parse(await side.line())));
  return Math.max(...sides.map(({ ticks, stalled_ticks: stalled }) => (100 * stalled) / (ticks + stalled)));
}

/**
 * The guest goes through a proxy that holds each part back for 75 ms, give or take 30, and in order.
 * @type {(match: string[], flags?: string[]) => Promise<{stalled: number, bytesASecond: number}>}
 */
const overSlowLink = (match, flags) => withServer(server(), async (port) => {
  const proxy = await slowProxy(port, 75, 30);
  const started = Date.now();
  const stalled = await stalls(`127.0.0.1:${port}`, `127.0.0.1:${proxy.port}`, match, flags);
  proxy.close();
  return { stalled, bytesASecond: (1000 * Math.max(...proxy.bytes)) / (Date.now() - started) };
});

/** @returns {Promise<void>} This runs inside the new namespace. */
async function overLossyLink() {
  const link = start(release('bench-lossy'), [50, 2]);
  await link.line();
  for (const words of ['link set lo up', 'address add 10.9.0.1/24 dev lossy', 'link set lossy up']) run('ip', words.split(' '));
  console.log(await withServer(server('--bind', '10.9.0.1'), (port) => stalls(`10.9.0.1:${port}`, `10.9.0.2:${port}`, ['coffee'])));
  link.child.kill();
  const [names, counts] = readFileSync('/proc/net/snmp', 'utf8').match(/^Tcp:.*/gm).map((line) => line.split(' '));
  console.log(counts[names.indexOf('RetransSegs')]);
}

/** @type {(port: number, rooms: number, firstRoom?: number) => ReturnType<typeof start>} */
const startLoad = (port, rooms, firstRoom = 0) => start('taskset', ['-c', '1', release('bench-load'), port, rooms, LOAD_SECONDS, firstRoom]);

/**
 * The whole server is on one core, and its clients on the other.
 * @template T
 * @param {string[]} command
 * @param {number} rooms
 * @param {(port: number) => Promise<T>} [meanwhile]
 * @returns {Promise<{cpu: number, clientsCpu: number, p99: number, memory: number, isKeptUp: boolean, result?: T}>}
 */
const underLoad = (command, rooms, meanwhile) => withServer(['taskset', '-c', '0', ...command], async (port, pid) => {
  const seconds = (/** @type {number} */ id) => Number(readFileSync(`/proc/${id}/schedstat`, 'utf8').split(' ')[0]) / 1e9;
  const load = startLoad(port, rooms);
  await sleep(1500);
  const before = [seconds(pid), seconds(load.child.pid), performance.now()];
  const working = meanwhile?.(port);
  await sleep(1000 * (LOAD_SECONDS - 2));
  const [cpu, clientsCpu] = [pid, load.child.pid].map((id, i) => (100_000 * (seconds(id) - before[i])) / (performance.now() - before[2]));
  const { p99, messages } = JSON.parse(await load.line());
  const memory = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1]) / 1000;
  return { cpu, clientsCpu, p99, memory, isKeptUp: messages >= 0.99 * rooms * 120 * LOAD_SECONDS, result: await working };
});

/** @type {(command: () => string[]) => Promise<number>} To the nearest 50, up to the server's limit. */
async function mostRooms(command) {
  let [held, lost] = [0, 1050];
  while (lost - held > 50) {
    const rooms = 50 * Math.round((held + lost) / 100);
    const { p99, isKeptUp } = await underLoad(command(), rooms);
    [held, lost] = isKeptUp && p99 < 5 ? [rooms, lost] : [held, rooms];
  }
  return held;
}

/**
 * One address leaves 16 uploads unfinished, keeps 24 two-hour replays in hand, hangs up on as many, plays in 250
 * rooms and asks for 100 pages a second. Its replays name a player who never played, so each is played to its end.
 * @type {(port: number, long: Buffer, scores: Buffer[]) => Promise<number>} The seconds that the slowest of another's scores takes.
 */
async function besideTheWorst(port, long, scores) {
  const localAddress = '127.0.0.9';
  const sockets = [];
  const send = (/** @type {string} */ head, body = Buffer.alloc(0)) => {
    const socket = connect({ port, host: '127.0.0.1', localAddress }).on('error', () => {}).resume();
    socket.write(Buffer.concat([Buffer.from(`${head}\r\nHost: x\r\nConnection: close\r\n\r\n`), body]));
    sockets.push(socket);
    return socket;
  };
  const upload = (/** @type {number} */ length, /** @type {Buffer} */ body) => send(`POST /api/scores?name=X&player=3 HTTP/1.1\r\nContent-Length: ${length}`, body);
  const rooms = startLoad(port, 250, 2000);
  const asking = setInterval(() => send('GET /api/scores?table=selva.original.3.1p HTTP/1.1'), 10);
  for (let i = 0; i < 24; i++) {
    upload(long.length, long);
    upload(long.length, long).end();
    if (i < 16) upload(1 << 21, Buffer.alloc((1 << 21) - 1));
  }
  await sleep(1000);
  let slowest = 0;
  for (const [index, score] of scores.entries()) {
    const started = performance.now();
    const { status } = await post(`http://127.0.0.1:${port}`, score, `name=N${index}`);
    slowest = Math.max(slowest, status === 201 ? (performance.now() - started) / 1000 : Infinity);
    await sleep(300);
  }
  clearInterval(asking);
  sockets.forEach((socket) => socket.destroy());
  await rooms.exited;
  return slowest;
}

/** @type {(...flags: (string | number)[]) => {worst: number, longest: number, offline: number, online: number}} */
function inWebAssembly(...flags) {
  const file = join(folder, 'run.replay');
  run(release('recreativa-tool'), ['simulate', 'coffee', '--players', 2, '--invincible', '--max-ticks', 20000, '--record', file, ...flags]);
  return jsonLines(run('node', [built('bench-rollback.cjs', 'web'), file]))[0];
}

/** @returns {Promise<void>} */
async function measurePlay() {
  const [level, endless] = [inWebAssembly('--mode', 'story', '--stage', 10), inWebAssembly('--mode', 'endless')];
  row('Press to picture at 150 ms, against offline', `${level.online} ticks, against ${level.offline}`, 'At most 2 more', level.online - level.offline <= 2);
  const worst = Math.max(level.worst, endless.worst);
  row(`A rollback of ${level.longest} ticks in WebAssembly: level 10 of \`story\`; \`endless\``, `${level.worst} ms; ${endless.worst} ms`, 'Under 4.17 ms', worst < 4.17);
  const [coffee, selva, lockstep] = await Promise.all([overSlowLink(['coffee']), overSlowLink(['selva', '--mode', 'versus']), overSlowLink(['coffee'], ['--lockstep'])]);
  const stalled = Math.max(coffee.stalled, selva.stalled);
  row('Ticks stalled at 150 ms with 30 ms of jitter; in lockstep', `${stalled.toFixed(2)} %; ${lockstep.stalled.toFixed(0)} %`, 'Under 1 %', stalled < 1);
  const traffic = Math.max(coffee.bytesASecond, selva.bytesASecond);
  row('Traffic for a player, the busier way', `${(traffic / 1000).toFixed(2)} KB/s`, 'Under 4 KB/s', traffic < 4000);
  const lossy = run('unshare', [...(process.getuid() ? ['--map-root-user'] : []), '--net', 'node', fileURLToPath(import.meta.url), 'lossy']);
  const [figure, resent] = lossy.stdout.split('\n').map(parseFloat);
  row('Ticks stalled at 100 ms with 2 % loss, over TCP', lossy.status === 0 ? `${figure.toFixed(2)} %, with ${resent} segments sent again` : `not measured: ${lossy.stderr.trim().split('\n')[0]}`, 'Under 2 %', figure < 2);
}

/** @returns {Promise<void>} */
async function measureServer() {
  const long = run(release('bench-long-replay'), [], { encoding: 'buffer' }).stdout;
  const scores = ['coffee', 'estrellitas', 'selva'].flatMap((game) => [1, 2].map((seed) => {
    run(release('recreativa-tool'), ['simulate', game, '--bot', 'novice', '--seed', seed, '--record', join(folder, 'score')]);
    return readFileSync(join(folder, 'score'));
  }));
  const echoing = () => [release('bench-echo')];
  const earlier = () => [fileURLToPath(new URL('../build/baseline/build/release/recreativa-server', import.meta.url)), ...server().slice(1)];
  const verify = (/** @type {number} */ port) => Promise.resolve(void Array.from({ length: 30 }, () => post(`http://127.0.0.1:${port}`, long, 'name=X&player=3').catch(() => {})));
  const turns = [];
  for (let turn = 0; turn < 3; turn++) {
    turns.push([await underLoad(server(), 200), await underLoad(echoing(), 200), await underLoad(earlier(), 200), await underLoad(server(), 200, verify),
      await underLoad(server(), 200, (port) => besideTheWorst(port, long, scores))]);
  }
  if (!turns.every((turn) => turn.slice(0, 4).every(({ isKeptUp }) => isKeptUp))) throw new Error('some messages did not come through');
  const [ours, echo, released, verifying] = [0, 1, 2, 3].map((i) => Object.fromEntries(['cpu', 'clientsCpu', 'p99', 'memory'].map((key) => [key, median(turns.map((turn) => turn[i][key]))])));
  /** @type {(what: string, unit: string, a: number, b: number, most: number) => void} */
  const against = (what, unit, a, b, most) => row(what, `${a.toPrecision(3)} ${unit}, against ${b.toPrecision(3)}: ${(a / b).toFixed(2)}x`, `At most ${most}x`, a / b <= most);
  against('200 rooms: CPU, against release 0.2', '% of a core', ours.cpu, released.cpu, 0.5);
  against('200 rooms: CPU, against a bare echo', '% of a core', ours.cpu, echo.cpu, 1.3);
  row("200 rooms: the clients' core", `${ours.clientsCpu.toFixed(0)} %`, 'Not full', ours.clientsCpu < 95);
  against('200 rooms: 99th-percentile delay, against a bare echo', 'ms', ours.p99, echo.p99, 1.5);
  row('That delay while 30 two-hour replays are verified on the same core', `${verifying.p99.toPrecision(3)} ms`, 'Under 5 ms', verifying.p99 < 5);
  row('200 rooms: peak memory', `${ours.memory.toFixed(1)} MB`, 'Under 100 MB', ours.memory < 100);
  const slowest = Math.max(...turns.map((turn) => turn[4].result));
  row('The slowest of 18 ordinary scores, with 200 rooms and an address at its worst', `${slowest.toFixed(2)} s`, 'Under 2 s', slowest < 2);
  const [held, echoed] = [await mostRooms(server), await mostRooms(echoing)];
  row('The most rooms with a 99th-percentile delay under 5 ms, against a bare echo', `${held}, against ${echoed}: ${(held / echoed).toFixed(2)}x`, 'At least 0.75x', held >= 0.75 * echoed);
}

try {
  if (process.argv[2] === 'lossy') {
    await overLossyLink();
  } else {
    console.log('\n| Online | Figure | Target |\n|---|---|---|');
    if (process.argv[2] !== 'server') await measurePlay();
    await measureServer();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
