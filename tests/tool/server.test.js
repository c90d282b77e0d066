// The real server: its site, its manners with strangers, and rooms played by `netplay`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { atEnd, built, folderWith, run, scratch, site, tool, until } from '../support/programs.js';
import { freePort, netplay, page, post, replayOf, startCaddy, startServer } from '../support/server.js';

/** Sends those bytes, and gives all that comes back before the server closes. */
async function exchange(port, bytes) {
  const socket = connect(port, '127.0.0.1');
  const parts = [];
  socket.on('data', (part) => parts.push(part)).on('error', () => {}).write(bytes);
  await new Promise((resolve) => socket.on('close', resolve));
  return Buffer.concat(parts).toString('latin1');
}

const get = (port, path) => exchange(port, `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
const upgrade = (path) => `GET ${path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n`;

/** Two bots play; returns the host's line, after checking that the guest's agrees. */
async function playMatch(t, url, args, options = {}) {
  const files = ['host', 'guest'].map((name) => join(scratch(t), name));
  const host = netplay(t, [...args, '--server', url, '--record', files[0]], options);
  const { link } = await host.json();
  const guest = netplay(t, ['--join', link, '--record', files[1]], options);
  await options.meanwhile?.();
  const [first, second] = await Promise.all([host.json(), guest.json()]);
  assert.deepEqual([await host.exited, await guest.exited], [0, 0], host.log() + guest.log());
  assert.deepEqual([second.hash, second.ticks, first.repairs], [first.hash, first.ticks, 0]);
  assert.deepEqual(readFileSync(files[1]), readFileSync(files[0]));
  assert.equal(tool('verify', files[0]).status, 0);
  return { ...first, link, guest: second };
}

test('the site is served compressed, with the right types and caching, and names its server', async (t) => {
  const { url } = await startServer(t);
  const release = readdirSync(site).find((name) => /^[0-9a-f]{10}$/.test(name));
    for (const [accepted, encoding] of [['gzip, deflate', 'gzip'], ['gzip, deflate, br', 'br']]) {
    const wasm = await fetch(`${url}/${release}/first.wasm`, { headers: { 'Accept-Encoding': accepted } });
    assert.deepEqual(['content-type', 'content-encoding', 'cache-control'].map((name) => wasm.headers.get(name)), ['application/wasm', encoding, 'public, max-age=31536000, immutable']);
    assert.deepEqual(Buffer.from(await wasm.arrayBuffer()), readFileSync(join(site, release, 'first.wasm')));
  }
  const index = await fetch(`${url}/?room=12345678`, { headers: { 'Accept-Encoding': 'identity' } });
  assert.deepEqual([index.headers.get('cache-control'), await index.text()], ['no-cache', readFileSync(join(site, 'index.html'), 'utf8')]);
  assert.equal((await fetch(`${url}/worker.js`, { method: 'HEAD' })).headers.get('content-type'), 'text/javascript');
  assert.deepEqual(await (await fetch(`${url}/server.json`)).json(), { server: '.' });
  assert.equal((await fetch(`${url}/api/health`)).status, 200);
});

test('nothing outside the site is served, by any spelling or link', async (t) => {
  const outer = folderWith(t, { secret: 'SECRET', 'site/index.html': 'hello', 'site/.hidden': 'SECRET' });
  symlinkSync(join(outer, 'secret'), join(outer, 'site/link'));
  symlinkSync(outer, join(outer, 'site/up'));
  const { port } = await startServer(t, { folder: join(outer, 'site') });
  assert.match(await get(port, '/'), /hello$/);
  for (const path of ['/../secret', '/%2e%2e/secret', '/..%2fsecret', '/..\\secret', '/link', '/up/secret', '/.hidden', '/index.html%00', encodeURI(join(outer, 'secret'))]) {
    assert.doesNotMatch(await get(port, path), /SECRET/, path);
  }
});

test('silent, slow and senseless clients are dropped, while a match goes on', async (t) => {
  const { url, port } = await startServer(t, { folder: scratch(t) });
  const masked = (...payload) => Buffer.from([0x82, 0x80 | payload.length, 0, 0, 0, 0, ...payload]);
  const inRoom = (...frames) => exchange(port, Buffer.concat([Buffer.from(upgrade('/room/00000001')), ...frames]));
  const meanwhile = async () => {
    const answers = await Promise.all([
      inRoom(masked(0, 99)),
      inRoom(masked(200, 200)),
      inRoom(Buffer.from([0x82, 0xff, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]), Buffer.alloc(1 << 17)),
      exchange(port, 'POST /api/scores?name=A HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n'),
      exchange(port, upgrade('/room/../x')),
      inRoom(),
      exchange(port, ''),
      exchange(port, 'GET / HT'),
      exchange(port, 'POST /api/scores?name=A HTTP/1.1\r\nContent-Length: 900\r\n\r\nsome'),
      exchange(port, `GET /${'a'.repeat(20000)} HTTP/1.1\r\n\r\n`),
      exchange(port, Buffer.alloc(3000, 0xfe)),
    ]);
    assert.ok(answers[0].includes('\x82\x02\x09\x01'), 'another version is told so');
    assert.ok(answers[1].includes('\x82\x02\x09\x08'), 'nonsense is told so');
    assert.match(answers[3], /^HTTP\/1.1 413/);
    assert.doesNotMatch(answers[4], /101/);
  };
  const { ticks, outcome } = await playMatch(t, url, ['coffee', '--max-ticks', 420], { meanwhile });
  assert.deepEqual([ticks, outcome], [420, 'limit']);
});

test('a match survives its connections being cut', async (t) => {
  const { port } = await startServer(t, { folder: scratch(t) });
  const sockets = new Set();
  let carried = 0;
  const cutter = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('data', (part) => (carried += part.length));
    for (const socket of [near, far]) sockets.add(socket.setNoDelay().on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(cutter, 'listening');
  atEnd(t, () => cutter.close());
  const meanwhile = async () => {
    await until('play', () => carried > 3500);
    sockets.forEach((socket) => socket.destroy());
  };
  const result = await playMatch(t, `127.0.0.1:${cutter.address().port}`, ['selva', '--mode', 'versus', '--max-ticks', 360], { meanwhile });
  assert.ok(result.reconnects >= 1 && result.guest.reconnects >= 1);
});

test('what cannot be joined, and wrong usage, are named', async (t) => {
  const { url, port } = await startServer(t, { folder: scratch(t) });
  const missing = netplay(t, ['--join', `${url}/?room=12345678`]);
  const nowhere = netplay(t, ['coffee', '--server', `127.0.0.1:${await freePort()}`]);
  assert.deepEqual([await missing.exited, await nowhere.exited], [1, 1]);
  assert.match(missing.log() + nowhere.log(), /no such room[^]*cannot be reached/);
  assert.equal(tool('netplay', 'selva', '--mode', 'original', '--server', url).status, 2);
  assert.equal(run(built('recreativa-server'), ['--lan', '--bind', '127.0.0.1']).status, 2);
  assert.match(run(built('recreativa-server'), ['--port', port, '--data', scratch(t), '--site', scratch(t)]).stderr, /in use/);
});

test('two servers behind Caddy share the rooms between them, over TLS, and one keeps the tables', async (t) => {
  const servers = await Promise.all([0, 1].map(() => startServer(t, { folder: scratch(t), flags: ['--behind-proxy'] })));
  const { url, authority, curl } = await startCaddy(t, servers);
  const env = { ...process.env, SSL_CERT_FILE: authority };

  const untrusting = netplay(t, ['coffee', '--server', url]);
  const used = new Set();
  for (let room = 0; used.size < 2; room++) {
    assert.ok(room < 30, 'every room went to one server');
    const host = netplay(t, ['coffee', '--server', url], { env });
    const code = (await host.json()).link.slice(-8);
    const direct = servers.map((one) => netplay(t, ['--join', code, '--server', one.url]));
    used.add(1 - (await Promise.race(direct.map((bot, index) => bot.exited.then(() => index)))));
    for (const bot of [host, ...direct]) bot.child.kill('SIGKILL');
  }
  await playMatch(t, url, ['estrellitas', '--max-ticks', 120], { env });
  assert.equal(await untrusting.exited, 1);

  const plain = createHttpServer((request, response) => response.writeHead(308, { Location: url + request.url }).end());
  await once(plain.listen(0, '127.0.0.1'), 'listening');
  atEnd(t, () => plain.close().closeAllConnections());
  await playMatch(t, `127.0.0.1:${plain.address().port}`, ['estrellitas', '--max-ticks', 120], { env });

  const { bytes } = replayOf(t, 'selva');
  const { table } = JSON.parse(curl('/api/scores?name=ANA', '--data-binary', `@${join(folderWith(t, { replay: bytes }), 'replay')}`));
  assert.equal((await page(servers[0].url, table)).length, 1);
  assert.equal((await post(servers[1].url, bytes)).status, 201);
});
