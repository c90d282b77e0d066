// The shared tables, through the real server's routes.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, folderWith, jsonLines, run, samples, scratch, sleep, zipOf } from '../support/programs.js';
import { forged, page, post, replayOf, startServer } from '../support/server.js';

const TABLE = 'selva.original.3.1p';
const today = (daysAgo = 0) => Number(new Date(Date.now() - daysAgo * 864e5).toISOString().slice(0, 10).replaceAll('-', ''));
const server = (...args) => run(built('recreativa-server'), args);

test('a verified run enters its table, in order and by pages, and can be watched', async (t) => {
  const { url } = await startServer(t);
  const runs = Array.from({ length: 12 }, (_, seed) => replayOf(t, 'selva', '--seed', seed));
  for (const [index, { bytes, score }] of runs.entries()) {
    const place = runs.slice(0, index + 1).filter((other) => other.score >= score).length;
    assert.deepEqual(await post(url, bytes), { status: 201, id: index + 1, table: TABLE, score, place });
  }
  const entries = [...(await page(url, TABLE)), ...(await page(url, TABLE, 2))];
  assert.deepEqual(entries.map(({ place, score }) => [place, score]), runs.map(({ score }) => score).sort((a, b) => b - a).map((score, i) => [i + 1, score]));
  assert.deepEqual(Buffer.from(await (await fetch(`${url}/api/replays/3`)).arrayBuffer()), runs[2].bytes);
  assert.equal((await fetch(`${url}/api/replays/13`)).status, 404);
  assert.deepEqual(await page(url, "x'%20OR%201=1--"), []);
});

test('each kind of run that may not enter is refused with its reason', async (t) => {
  const { url } = await startServer(t);
  const { bytes } = replayOf(t, 'selva');
  const mods = folderWith(t, { 'selva/tuning.yaml': 'lives: 9\n' });
  const speedAt = bytes.indexOf('\x64\x05seed\0');
  const cases = [
    ['tuning', replayOf(t, 'selva', '--mods', mods).bytes],
    ['cheated', replayOf(t, 'selva', '--invincible').bytes],
    ['cheated', replayOf(t, 'coffee', '--stage', 3, '--bot', 'idle').bytes],
    ['slowed', forged(bytes, (body) => body.fill(80, speedAt, speedAt + 1))],
    ['field', replayOf(t, 'estrellitas', '--field', '300x844').bytes],
    ['unranked', replayOf(t, 'selva', '--difficulty', 'peques').bytes],
    ['unranked', replayOf(t, 'selva', '--mode', 'versus').bytes],
    ['unfinished', replayOf(t, 'selva', '--max-ticks', 900).bytes],
    ['unfinished', bytes, 'name=A&player=2'],
    ['release', readFileSync(join(samples, 'selva.replay'))],
    ['replay', forged(bytes, (body) => body.fill(body[body.indexOf('won\0') + 4] ^ 2, body.indexOf('won\0') + 4, body.indexOf('won\0') + 5))],
    ['replay', bytes.subarray(0, 200)],
    ['replay', ''],
    ['day', bytes, `name=A&day=${today()}`],
    ['day', replayOf(t, 'selva', '--seed', today(2)).bytes, `name=A&day=${today(2)}`],
    ['day', replayOf(t, 'selva', '--seed', today(), '--difficulty', 1).bytes, `name=A&day=${today()}`],
    ['name', bytes, 'player=1'],
    ['name', bytes, 'name=A%0AB'],
    ['name', bytes, 'name=ABCDEFGHIJKLM'],
    ['player', bytes, 'name=A&player=5'],
  ];
  for (const [index, [reason, body, query]] of cases.entries()) {
    const answer = await post(url, body, query);
    assert.deepEqual([index, answer.status, answer.reason], [index, 422, reason]);
    assert.ok(answer.error.length > 10);
  }
  assert.equal((await post(url, Buffer.alloc(2 * 1024 * 1024 + 1))).status, 413);
  assert.deepEqual(await page(url, TABLE), []);
});

test('the same run is refused again however its bytes differ, and each of two players has their own', async (t) => {
  const { url } = await startServer(t);
  const { bytes } = replayOf(t, 'coffee', '--bot', 'novice', '--players', 2);
  assert.equal((await post(url, bytes)).table, 'coffee.original.normal.arcade.2p');
  assert.equal((await post(url, bytes, 'name=BEA&player=2')).status, 201);
  assert.equal((await post(url, forged(bytes, (body) => Buffer.concat([body, Buffer.from('more')])), 'name=BEA')).status, 409);
  const whole = replayOf(t, 'coffee', '--bot', 'novice');
  assert.equal((await post(url, whole.bytes)).status, 201);
  assert.equal((await post(url, replayOf(t, 'coffee', '--bot', 'novice', '--max-ticks', whole.ticks - 100).bytes)).status, 409);
});

test("a day's challenge has its own table, and a server with a mod ranks that mod", async (t) => {
  const mods = folderWith(t, { 'Selva/Tuning.yaml': '\ufefflives: 9\r\n' });
  const { url } = await startServer(t, { flags: ['--mods', zipOf(t, { 'mine/Selva/Tuning.yaml': '\ufefflives: 9\r\n' })] });
  const day = today();
  assert.equal((await post(url, replayOf(t, 'estrellitas', '--seed', day).bytes, `name=A&day=${day}`)).table, `estrellitas.daily.${day}.1p`);
  assert.equal((await post(url, replayOf(t, 'selva', '--mods', mods).bytes)).status, 201);
  assert.equal((await post(url, replayOf(t, 'selva').bytes)).reason, 'tuning');
  const faulty = server('--port', 0, '--data', scratch(t), '--mods', folderWith(t, { 'selva/tuning.yaml': '\nlives: many\n' }));
  assert.deepEqual([faulty.status, /tuning\.yaml:2/.test(faulty.stderr)], [1, true]);
});

test('a name stays text in the answers and in the listing, and the operator removes it', async (t) => {
  const { url, data } = await startServer(t);
  const names = ["');DROP--", '"\\<b>&=%s+', 'a/../b?#;', 'Ñandú 😀'];
  for (const [seed, name] of names.entries()) await post(url, replayOf(t, 'selva', '--seed', seed).bytes, `name=${encodeURIComponent(name)}`);
  const inOrder = (entries) => entries.sort((a, b) => a.id - b.id).map(({ name }) => name);
  assert.deepEqual(inOrder(await page(url, TABLE)), names);
  assert.equal(server('scores', '--data', data, '--remove', 1).status, 0);
  assert.deepEqual(inOrder(jsonLines(server('scores', '--data', data))), names.slice(1));
  assert.match(server('scores', '--data', data, '--remove', 1).stderr, /no entry 1/);
  assert.ok(!readFileSync(join(data, 'scores.sqlite-wal'), 'latin1').includes('127.0.0.1'));
});

test('the sample database opens whole, and a newer or foreign one is left alone', async (t) => {
  const sample = readFileSync(join(samples, 'scores.sqlite'));
  const { url } = await startServer(t, { data: folderWith(t, { 'scores.sqlite': sample }) });
  assert.deepEqual(await page(url, 'estrellitas.original.1p'), [{ id: 1, place: 1, name: 'AÑA', score: 420 }]);
  assert.equal((await post(url, replayOf(t, 'estrellitas').bytes)).status, 409);
  const newer = Buffer.from(sample);
  newer.writeUInt32BE(2, 60);
  for (const [contents, cause] of [[newer, /newer release/], [Buffer.alloc(4096, 'x'), /not a database/]]) {
    const data = scratch(t);
    writeFileSync(join(data, 'scores.sqlite'), contents);
    assert.match(server('--port', 0, '--data', data).stderr, cause);
    assert.deepEqual(readFileSync(join(data, 'scores.sqlite')), contents);
  }
});

test('a hundred kills while scores arrive lose none that was acknowledged', async (t) => {
  const data = scratch(t);
  const folder = scratch(t);
  const acknowledged = new Map();
  let seed = 0;
  let interrupted = 0;
  for (let round = 0; round < 100; round++) {
    const batch = Array.from({ length: 5 }, () => replayOf(t, 'estrellitas', '--seed', seed++).bytes);
    const { url, kill } = await startServer(t, { data, folder, preset: 'native' });
    const sending = batch.map((bytes) => post(url, bytes).then(({ id, score }) => acknowledged.set(id, score), () => interrupted++));
    await Promise.race(sending);
    if (round % 2) await sleep(round % 3);
    await kill();
    await Promise.all(sending);
  }
  const kept = new Map(jsonLines(server('scores', '--data', data)).map(({ id, score }) => [id, score]));
  assert.ok(acknowledged.size >= 100 && interrupted > 0);
  for (const [id, score] of acknowledged) assert.equal(kept.get(id), score);
});
