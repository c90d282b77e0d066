// The operator's page, through the real server's routes.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, folderWith, run, scratch } from '../support/programs.js';
import { operate, page, post, replayOf, secretOf, startServer } from '../support/server.js';

const TABLE = 'selva.original.3.1p';
const names = async ({ url }, table = TABLE) => (await page(url, table)).sort((a, b) => a.id - b.id).map(({ name }) => name);
const send = (t, { url }, seed, name) => post(url, replayOf(t, 'selva', '--seed', seed).bytes, `name=${encodeURIComponent(name)}&key=${String(seed % 10).repeat(16)}`);

test('behind a proxy a name is a nickname until it is approved, and at home it shows until it is hidden', async (t) => {
  for (const [flags, isOpen] of [[['--behind-proxy'], false], [['--names', 'approved'], false], [['--behind-proxy', '--names', 'open'], true], [[], true]]) {
    const server = await startServer(t, { flags, folder: scratch(t) });
    assert.equal((await send(t, server, 1, 'RUDE')).shown_as, isOpen ? undefined : 'Panda 1');
    await send(t, server, 2, 'ANA');
    assert.deepEqual(await names(server), isOpen ? ['RUDE', 'ANA'] : ['Panda 1', 'Puma 1']);
    await operate(server, { hide: 1 });
    await operate(server, { approve: 2 });
    assert.deepEqual(await names(server), ['Panda 1', 'ANA']);
  }
});

test('the operator removes an entry, bars a player and starts a season', async (t) => {
  const server = await startServer(t);
  for (const [seed, name] of [[1, 'ANA'], [11, 'ANA'], [2, 'BEA'], [3, 'LEO']]) await send(t, server, seed, name);
  const { id } = (await page(server.url, TABLE)).find(({ name }) => name === 'ANA');
  assert.match((await operate(server, { remove: id })).html, /is removed/);
  assert.deepEqual(await names(server), ['BEA', 'LEO'], 'the run that it had beaten goes too');

  assert.match((await operate(server, { bar: 2 })).html, /<bdi>BEA<\/bdi><button name=unbar/);
  const refusal = await send(t, server, 12, 'OTHER');
  assert.deepEqual([await names(server), refusal.status, refusal.reason, (await fetch(`${server.url}/api/replays/3`)).status], [['LEO'], 403, 'barred', 404]);
  await operate(server, { unbar: 2 });

  assert.match((await operate(server, { season: 2 })).html, /has begun/);
  assert.match((await operate(server, { season: 2 })).html, /done already[^]*Season 2</);
  assert.deepEqual([await names(server), await names(server, `${TABLE}@1`)], [[], ['BEA', 'LEO']]);
  assert.equal((await send(t, server, 3, 'LEO')).status, 409);
  assert.deepEqual([(await send(t, server, 13, 'LEO')).place, await names(server)], [1, ['LEO']]);
});

test("nothing is shown or changed without the secret, or from another site's page, and names stay text", async (t) => {
  const server = await startServer(t);
  await send(t, server, 1, '<i a="\'&>');
  const attempts = [[{ secret: '' }], [{ secret: `${secretOf(server.data)}x` }], [{ secret: secretOf(server.data).slice(0, -2) }], [{}, { Origin: 'http://127.0.0.1:1' }], [{}, { Origin: 'null' }]];
  for (const [fields, headers] of attempts) {
    const { status, html } = await operate(server, { remove: 1, ...fields }, headers);
    assert.deepEqual([status, /value=/.test(html)], [403, false]);
  }
  assert.doesNotMatch(await (await fetch(`${server.url}/operator?remove=1&secret=${secretOf(server.data).trim()}`)).text(), /value=/);
  assert.equal((await names(server)).length, 1);

  const { html, headers } = await operate(server, { secret: ` ${secretOf(server.data).toUpperCase()}` }, { Origin: server.url });
  assert.ok(html.includes('<bdi>&#60;i a=&#34;&#39;&#38;&#62;</bdi>') && !html.includes('<i a'));
  assert.deepEqual([headers.get('access-control-allow-origin'), /frame-ancestors 'none'/.test(headers.get('content-security-policy'))], [null, true]);
  assert.equal(statSync(join(server.data, 'operator-secret.txt')).mode & 0o77, 0);
});

test("a secret of the operator's own is read as an editor saves it, and a short one is refused", async (t) => {
  const server = await startServer(t, { data: folderWith(t, { 'operator-secret.txt': '\ufeffThree Green Balloons\r\n\r\n' }) });
  assert.equal((await operate(server, { secret: 'three green balloons' })).status, 200);
  assert.match(run(built('recreativa-server'), ['--port', 0, '--data', folderWith(t, { 'operator-secret.txt': '\n' })]).stderr, /fewer than 16/);
});
