// The real server under a school's load, and beside one address that does its worst.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import test from 'node:test';
import { atEnd, folderWith, scratch } from '../support/programs.js';
import { page, post, replayOf, startCaddy, startServer } from '../support/server.js';

const MEBIBYTE = 1024 * 1024;
const BEHIND_PROXY = ['--behind-proxy'];

/** Sends all but the last byte of a score of that size, and gives the socket. */
async function nearlyPost(t, port, size, from) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  atEnd(t, () => socket.destroy());
  socket.write(`POST /api/scores?name=X HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: ${from}\r\nContent-Length: ${size}\r\n\r\n`);
  await new Promise((resolve) => socket.write(Buffer.alloc(size - 1), resolve));
  return socket;
}

const ask = (agent, url, body, headers) => new Promise((resolve, reject) => {
  request(url, { agent, method: body ? 'POST' : 'GET', headers }, (response) => response.resume().on('end', () => resolve(response.statusCode))).on('error', reject).end(body);
});

test("uploads that one address never finishes make way for anyone else's, and for its own small ones", async (t) => {
  const { url, port } = await startServer(t, { folder: scratch(t), flags: BEHIND_PROXY });
  const held = [];
  for (let i = 0; i < 32; i++) held.push(await nearlyPost(t, port, 2 * MEBIBYTE, '10.6.6.6'));
  assert.equal((await post(url, replayOf(t, 'selva', '--seed', 1).bytes, 'name=ANA')).status, 201);
  held.push(await nearlyPost(t, port, 2 * MEBIBYTE, '10.6.6.6'));
  assert.equal((await post(url, replayOf(t, 'selva', '--seed', 2).bytes, 'name=BEA', '10.6.6.6')).status, 201);
  const statuses = await Promise.all(held.map(async (socket) => (socket.write('x'), String((await once(socket, 'data'))[0]).slice(9, 12))));
  assert.deepEqual([statuses.filter((status) => status === '429').length, statuses.filter((status) => status === '422').length], [2, 31]);
});

test('a school of two hundred sends its scores at once from one address', async (t) => {
  const { url } = await startServer(t, { folder: scratch(t), preset: 'native', flags: BEHIND_PROXY });
  const runs = Array.from({ length: 200 }, (_, seed) => replayOf(t, 'estrellitas', '--seed', seed, '--bot', 'novice').bytes);
  const answers = await Promise.all(runs.map((bytes, i) => post(url, bytes, `name=N${i}`)));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201]));
  assert.equal((await page(url, 'estrellitas.original.1p', 20)).at(-1).place, 200);
});

test('a request that is sent the moment that the last answer has come is answered, whatever their sizes', async (t) => {
  const { url } = await startServer(t, { folder: folderWith(t, { large: 'x'.repeat(300_000) }) });
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const sockets = new Set();
  agent.on('free', (socket) => sockets.add(socket));
  for (let i = 0; i < 300; i++) {
    const statuses = [await ask(agent, `${url}/api/health`), await ask(agent, `${url}/large`), await ask(agent, `${url}/api/scores?name=A`, 'no replay')];
    assert.deepEqual(statuses, [200, 200, 422]);
  }
  agent.destroy();
  assert.equal(sockets.size, 1);
});

test('20,000 requests from eight clients through Caddy all get their answers', async (t) => {
  // Four servers share them, since one takes only 5,000 at once from an address.
  const statuses = new Map();
  for (let part = 0; part < 4; part++) {
    const server = await startServer(t, { folder: folderWith(t, { large: 'x'.repeat(40_000) }), preset: 'native', flags: BEHIND_PROXY });
    const { url } = await startCaddy(t, [server], 'http');
    const runs = Array.from({ length: 64 }, (_, seed) => replayOf(t, 'estrellitas', '--seed', seed, '--bot', 'novice').bytes);
    const paths = ['/api/health', '/api/scores?table=estrellitas.original.1p', '/large'];
    await Promise.all(Array.from({ length: 8 }, async (_, client) => {
      const agent = new Agent({ keepAlive: true, family: 4 });
      for (let i = 0; i < 625; i++) {
        const body = i % 78 === 77 ? runs.pop() : undefined;
        const status = await ask(agent, url + (body ? `/api/scores?name=N${client}` : paths[i % 3]), body);
        statuses.set(status, (statuses.get(status) ?? 0) + 1);
      }
      agent.destroy();
    }));
  }
  assert.deepEqual(Object.fromEntries(statuses), { 200: 20_000 - 256, 201: 256 });
});
