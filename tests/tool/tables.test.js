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
    assert.deepEqual(await post(url, bytes, `name=N${index}`), { status: 201, id: index + 1, table: TABLE, score, place });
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
    ...['\u200b', 'A\u200bB', '\u3164', '\u202eANA', 'A\u200e', '\u2066A\u2069', '\u2800'].map((name) => ['name', bytes, `name=${encodeURIComponent(name)}`]),
    ['key', bytes, 'name=A&key=short'],
    ['unfinished', replayOf(t, 'selva', '--mode', 'expedition', '--stage', 2, '--bot', 'idle').bytes],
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
  const level = replayOf(t, 'estrellitas', '--mode', 'daily', '--seed', day, '--bot', 'expert').bytes;
  assert.equal((await post(url, level)).reason, 'day');
  assert.equal((await post(url, level, `name=A&day=${day}`)).table, `estrellitas.day.${day}.1p`);
  assert.deepEqual((await page(url, `estrellitas.day.${day}.1p`)).map(({ name }) => name), ['A']);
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
  newer.writeUInt32BE(3, 60);
  for (const [contents, cause] of [[newer, /newer release/], [Buffer.alloc(4096, 'x'), /not a database/]]) {
    const data = scratch(t);
    writeFileSync(join(data, 'scores.sqlite'), contents);
    assert.match(server('--port', 0, '--data', data).stderr, cause);
    assert.deepEqual(readFileSync(join(data, 'scores.sqlite')), contents);
  }
});

test('a player has one entry in a table, by their key or else by their name', async (t) => {
  const { url } = await startServer(t);
  const [low, middle, high, other] = [1, 2, 3, 4].map((seed) => replayOf(t, 'selva', '--seed', seed, '--bot', 'novice')).sort((a, b) => a.score - b.score);
  const key = `key=${'a1'.repeat(16)}`;
  await post(url, middle.bytes, `name=ANA&${key}`);
  assert.deepEqual(await post(url, low.bytes, `name=ANITA&${key}`), { status: 201, id: 2, table: TABLE, score: low.score, place: 1, best: 1 });
  assert.deepEqual(await page(url, TABLE), [{ id: 1, place: 1, name: 'ANITA', score: middle.score }]);
  await post(url, high.bytes, `name=ANA&${key}`);
  await post(url, other.bytes, 'name=ANA');
  await post(url, replayOf(t, 'selva', '--seed', 5, '--bot', 'idle').bytes, 'name=ANA');
  assert.deepEqual((await page(url, TABLE)).map(({ id }) => id), [4, 3]);
});

test("a seed is its first sender's in an all-time table, and a day's replays are kept back while it is open", async (t) => {
  const { url, data } = await startServer(t);
  const [own, copy] = ['novice', 'expert'].map((bot) => replayOf(t, 'selva', '--seed', 77, '--bot', bot).bytes);
  await post(url, own, 'name=ANA');
  const refusal = await post(url, copy, 'name=THIEF');
  assert.deepEqual([refusal.status, refusal.reason], [409, 'seed']);
  assert.equal((await post(url, copy, 'name=ANA')).status, 201);
  const pair = ['novice', 'idle'].map((bot) => replayOf(t, 'coffee', '--seed', 77, '--players', 2, '--bot', bot).bytes);
  await post(url, pair[0], 'name=ANA&player=1');
  assert.equal((await post(url, pair[1], 'name=THIEF&player=2')).reason, 'seed');

  for (const day of [today(), today(1)]) {
    const daily = ['novice', 'expert', 'child'].map((bot) => replayOf(t, 'selva', '--seed', day, '--bot', bot).bytes);
    const { id } = await post(url, daily[0], `name=ANA&day=${day}`);
    assert.equal((await post(url, daily[1], `name=BEA&day=${day}`)).status, 201);
    assert.equal((await fetch(`${url}/api/replays/${id}`)).status, 403);
    assert.equal((await post(url, daily[2], 'name=THIEF')).reason, 'seed');
  }
  assert.equal(jsonLines(server('scores', '--data', data)).length, 6);
});

test('a level has a table by time', async (t) => {
  const { url } = await startServer(t);
  for (const [game, mode, table] of [['coffee', 'story', 'coffee.story.level2.normal.1p'], ['estrellitas', 'journey', 'estrellitas.journey.level2.1p'], ['selva', 'expedition', 'selva.expedition.level2.3.1p']]) {
    const runs = [1, 2, 3].map((seed) => replayOf(t, game, '--mode', mode, '--stage', 2, '--seed', seed, '--bot', seed === 2 ? 'expert' : 'novice'));
    for (const [index, { bytes, ticks }] of runs.entries()) {
      const answer = await post(url, bytes, `name=N${index}`);
      assert.deepEqual([answer.table, answer.ticks > 60 && answer.ticks <= ticks], [table, true]);
    }
    const quickestFirst = [0, 1, 2].sort((a, b) => runs[a].ticks - runs[b].ticks).map((index) => `N${index}`);
    assert.deepEqual((await page(url, table)).map(({ name }) => name), quickestFirst);
  }
});

test("a mod's scores and the stock game's stay apart over restarts, and both can be read", async (t) => {
  const data = scratch(t);
  const mods = folderWith(t, { 'selva/tuning.yaml': 'lives: 9\n' });
  const names = async (url, table) => (await page(url, table)).map(({ name }) => name);
  const modded = await startServer(t, { data, flags: ['--mods', mods] });
  const { table } = await post(modded.url, replayOf(t, 'selva', '--mods', mods).bytes, 'name=MOD');
  assert.deepEqual([await names(modded.url, TABLE), await names(modded.url, table)], [['MOD'], ['MOD']]);
  await modded.kill();
  const stock = await startServer(t, { data });
  assert.equal((await post(stock.url, replayOf(t, 'selva').bytes, 'name=STOCK')).table, TABLE);
  assert.deepEqual([await names(stock.url, TABLE), await names(stock.url, table)], [['STOCK'], ['MOD']]);
  assert.deepEqual(await (await fetch(`${stock.url}/api/tables`)).json(), [{ table: `${TABLE}@2`, name: TABLE, season: 1, current: true }, { table, name: TABLE, season: 1, current: false }]);
});

test('a full database of version 1 migrates whole, with its names approved and its mod apart', async (t) => {
  const data = folderWith(t, { 'scores.sqlite': readFileSync(join(samples, 'class.sqlite')) });
  const { url } = await startServer(t, { data, flags: ['--behind-proxy'] });
  const before = readFileSync(join(samples, 'class.jsonl'), 'utf8').trim().split('\n').map((line) => JSON.parse(line));
  const plain = (entries) => entries.map((entry) => ({ ...entry, table: entry.table.split('@')[0] })).sort((a, b) => a.id - b.id);
  assert.deepEqual(plain(jsonLines(server('scores', '--data', data))), plain(before));
  for (const table of new Set(before.map((entry) => entry.table))) {
    const listed = before.filter((entry) => entry.table === table && entry.name !== 'MOD');
    assert.deepEqual(await page(url, table), listed.map(({ id, name, score }, index) => ({ id, place: index + 1, name, score })));
  }
  const { id } = before.find(({ table }) => table.startsWith('coffee'));
  assert.equal((await post(url, Buffer.from(await (await fetch(`${url}/api/replays/${id}`)).arrayBuffer()), 'name=NEW')).reason, 'duplicate');
  assert.equal((await post(url, replayOf(t, 'selva', '--seed', 1, '--bot', 'idle').bytes, 'name=NEW')).reason, 'seed');
  assert.equal((await post(url, replayOf(t, 'selva', '--seed', 99).bytes, 'name=NEW')).id, before.length + 2, 'the id of the entry that was removed is not given again');
});

test('the sample database of version 2 opens whole, and serves the replay of a day that has closed', async (t) => {
  const data = folderWith(t, { 'scores.sqlite': readFileSync(join(samples, '../v2/scores.sqlite')) });
  const { url } = await startServer(t, { data, flags: ['--behind-proxy'] });
  // That level has been tuned since, so its table goes by its full name.
  const level = 'coffee.story.level1.normal.1p';
  assert.equal(server('scores', '--data', data).stdout, readFileSync(join(samples, '../v2/scores.jsonl'), 'utf8').replace(level, `${level}@2`));
  assert.deepEqual([(await page(url, `${level}@2`)).map(({ name }) => name), await page(url, level)], [['BEA'], []]);
  assert.deepEqual((await page(url, TABLE)).map(({ name }) => name).sort(), ['BEA', 'Panda 1']);
  const [{ id }] = await page(url, 'estrellitas.daily.20260101.1p');
  assert.equal((await fetch(`${url}/api/replays/${id}`)).status, 200);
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
    const sending = batch.map((bytes, i) => post(url, bytes, `name=N${round}.${i}`).then(({ id, score }) => acknowledged.set(id, score), () => interrupted++));
    await Promise.race(sending);
    if (round % 2) await sleep(round % 3);
    await kill();
    await Promise.all(sending);
  }
  const kept = new Map(jsonLines(server('scores', '--data', data)).map(({ id, score }) => [id, score]));
  assert.ok(acknowledged.size >= 100 && interrupted > 0);
  for (const [id, score] of acknowledged) assert.equal(kept.get(id), score);
});
