// Prints the online table of docs/figures.md, which also gives the method. Everything stays on
// loopback, or in a network namespace of its own.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { built, jsonLines, run } from '../tests/support/programs.js';
import { post, start } from '../tests/support/server.js';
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
  const bytes = [0, 0];
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    [[near, far], [far, near]].forEach(([from, to], way) => {
      let sent = Promise.resolve();
      from.setNoDelay().on('error', () => {}).on('close', () => sent.then(() => to.destroy())).on('data', (part) => {
        bytes[way] += part.length;
        sent = Promise.all([sent, new Promise((resolve) => setTimeout(resolve, 45 + 60 * Math.random()))]).then(() => void to.write(part));
      });
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const started = Date.now();
  const stalled = await stalls(`127.0.0.1:${port}`, `127.0.0.1:${proxy.address().port}`, match, flags);
  proxy.close();
  return { stalled, bytesASecond: (1000 * Math.max(...bytes)) / (Date.now() - started) };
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

/** @type {(command: string[], rooms: number, replay?: Buffer, verifyingCore?: number) => Promise<{cpu: number, p99: number, memory: number, verified: number}>} */
const underLoad = (command, rooms, replay, verifyingCore = 0) => withServer(['taskset', '-c', '0', ...command], async (port, pid) => {
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    if (Number(thread) !== pid) run('taskset', ['-p', '-c', verifyingCore, thread]);
  }
  const seconds = () => Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e9;
  const before = seconds();
  const load = start('taskset', ['-c', '1', release('bench-load'), port, rooms, LOAD_SECONDS]);
  let verified = 0;
  for (let i = 0; replay && i < 30; i++) post(`http://127.0.0.1:${port}`, replay).then(() => verified++, () => {});
  const { p99, messages } = JSON.parse(await load.line());
  if (messages < 0.99 * rooms * 120 * LOAD_SECONDS) throw new Error(`only ${messages} messages came through`);
  const memory = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1]) / 1000;
  return { cpu: (100 * (seconds() - before)) / (LOAD_SECONDS + 1), p99, memory, verified };
});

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
  row(`A rollback of ${level.longest} ticks in WebAssembly: level 10; \`endless\``, `${level.worst} ms; ${endless.worst} ms`, 'Under 4.17 ms', worst < 4.17);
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
  const turns = [];
  for (let turn = 0; turn < 3; turn++) {
    turns.push([await underLoad(server(), 200), await underLoad([release('bench-echo')], 200), await underLoad(server(), 20),
      await underLoad(server(), 200, long, 0), await underLoad(server(), 200, long, 1)]);
  }
  const [ours, echo, few, ...verifying] = [0, 1, 2, 3, 4].map((i) => Object.fromEntries(Object.keys(turns[0][i]).map((key) => [key, median(turns.map((turn) => turn[i][key]))])));
  /** @type {(what: string, unit: string, a: number, b: number, most: number) => void} */
  const against = (what, unit, a, b, most) => row(what, `${a.toPrecision(3)} ${unit}, against ${b.toPrecision(3)}: ${(a / b).toFixed(2)}x`, `At most ${most}x`, a / b <= most);
  against('200 rooms: CPU, against a bare echo', '% of a core', ours.cpu, echo.cpu, 1.5);
  against('200 rooms: 99th-percentile delay, against a bare echo', 'ms', ours.p99, echo.p99, 1.5);
  against('200 rooms: CPU, against 20 rooms', '% of a core', ours.cpu, few.cpu, 10);
  row('200 rooms: peak memory', `${ours.memory.toFixed(1)} MB`, 'Under 100 MB', ours.memory < 100);
  verifying.forEach(({ verified, p99 }, core) =>
    against(`That delay while two-hour replays are verified on ${core ? 'the other' : 'the same'} core (${verified} were finished)`, 'ms', p99, ours.p99, 2));
}

try {
  if (process.argv[2] === 'lossy') {
    await overLossyLink();
  } else {
    console.log('\n| Online | Figure | Target |\n|---|---|---|');
    await measurePlay();
    await measureServer();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
