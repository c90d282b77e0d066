// recreativa-server on a free loopback port, and the programs that talk to it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { atEnd, built, fastTool, folderWith, root, run, scratch, site, until } from './programs.js';

/** Starts a program, and gives its lines one by one. */
export function start(program, args, options = {}) {
  const child = spawn(program, args.map(String), options);
  const exited = once(child, 'close');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const line = async () => (await lines.next()).value ?? assert.fail(`${program} said no more: ${log}`);
  return { child, line, log: () => log, exited: exited.then(([status]) => status) };
}

/** Unless it is killed, it must stop cleanly when the test ends: no leak, and no sanitizer's report. */
export async function startServer(t, { data = scratch(t), folder = site, flags = [], preset = 'sanitize', port = 0 } = {}) {
  const server = start(built('recreativa-server', preset), ['--port', port, '--data', data, '--site', folder, ...flags]);
  atEnd(t, async () => {
    if (server.child.kill('SIGTERM')) assert.equal(await server.exited, 0, server.log());
    else assert.equal(server.child.signalCode, 'SIGKILL', server.log());
  });
  const [, url] = (await server.line()).match(/^listening on (http:\/\/127\.0\.0\.1:\d+)$/);
  const kill = () => (server.child.kill('SIGKILL'), server.exited);
  return { url, data, kill, port: Number(new URL(url).port), pid: server.child.pid, log: server.log };
}

/** A bot's run, from `simulate`. */
export function replayOf(t, ...args) {
  const file = join(scratch(t), 'run.replay');
  const { stdout, stderr, status } = fastTool('simulate', ...args, '--record', file);
  assert.equal(status, 0, stderr);
  return { bytes: readFileSync(file), ...JSON.parse(stdout) };
}

/** A replay or a waiting score with its body changed, and a checksum to match. */
export function forged(bytes, change) {
  const body = change(Buffer.from(bytes.subarray(0, -8)));
  const sum = Buffer.alloc(8);
  sum.writeBigUInt64LE(body.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n));
  return Buffer.concat([body, sum]);
}

/** `from` is the sender's address, for a server that is behind a proxy. */
export async function post(url, body, query = 'name=ANA&player=1', from = '10.0.0.1') {
  const response = await fetch(`${url}/api/scores?${query}`, { method: 'POST', body, headers: { 'X-Forwarded-For': from } });
  return { status: response.status, ...(await response.json()) };
}

export const secretOf = (data) => readFileSync(join(data, 'operator-secret.txt'), 'utf8');

/** Posts the operator's form. */
export async function operate({ url, data }, fields = {}, headers = {}) {
  const response = await fetch(`${url}/operator`, { method: 'POST', body: new URLSearchParams({ secret: secretOf(data), ...fields }), headers });
  return { status: response.status, headers: response.headers, html: await response.text() };
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Caddy with the shipped Caddyfile, in front of those servers. The first keeps the tables. */
export async function startCaddy(t, servers, scheme = 'https') {
  const home = scratch(t);
  const url = `${scheme}://localhost:${await freePort()}`;
  const shipped = readFileSync(join(root, 'packaging/Caddyfile'), 'utf8');
  const local = '{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nlocal_certs\n}\n';
  const caddy = start('caddy', ['run', '--adapter', 'caddyfile', '--config', join(folderWith(t, { Caddyfile: local + shipped }), 'Caddyfile')], {
    env: { PATH: process.env.PATH, HOME: home, SITE_ADDRESS: url, ROOM_SERVERS: servers.map((one) => `127.0.0.1:${one.port}`).join(' '), TABLE_SERVER: `127.0.0.1:${servers[0].port}` },
  });
  atEnd(t, () => caddy.child.kill('SIGKILL'));
  const authority = join(home, '.local/share/caddy/pki/authorities/local/root.crt');
  const curl = (path, ...more) => run('curl', ['--silent', ...(scheme === 'https' ? ['--cacert', authority] : []), ...more, url + path]).stdout;
  await until('Caddy', () => curl('/api/health').includes('true'));
  return { url, authority, curl };
}

export const page = async (url, table, number = 1) => (await fetch(`${url}/api/scores?table=${table}&page=${number}`)).json();

export function netplay(t, args, { preset = 'sanitize', env } = {}) {
  const bot = start(built('recreativa-tool', preset), ['netplay', '--bot', 'novice', ...args], { env });
  atEnd(t, () => bot.child.kill('SIGKILL'));
  return { ...bot, json: async () => JSON.parse(await bot.line()) };
}
