// What cannot be written is a failure, and says so.
import assert from 'node:assert/strict';
import { closeSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { atEnd, built, folderWith, run } from '../support/programs.js';
import { post, replayOf, startServer } from '../support/server.js';

test('output to a full disk exits with 1', async (t) => {
  const full = openSync('/dev/full', 'w');
  atEnd(t, () => closeSync(full));
  const folder = folderWith(t, {});
  await post((await startServer(t, { data: folder })).url, replayOf(t, 'selva').bytes);
  for (const [program, ...args] of [['recreativa-tool', 'simulate', 'selva', '--max-ticks', 9], ['recreativa-tool', 'games'], ['recreativa-server', 'scores', '--data', folder]]) {
    const { status, stderr } = run(built(program), args, { stdio: ['ignore', full, 'pipe'] });
    assert.equal(status, 1, args[0]);
    assert.match(stderr, /No space left/);
  }
});

test('--record to a path that cannot be written is refused before any run is played', (t) => {
  const folder = folderWith(t, { file: '' });
  for (const path of [join(folder, 'missing/run.replay'), join(folder, 'file/run.replay'), folder]) {
    const { status, stderr } = run(built('recreativa'), ['--record', path, '--home', folder]);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`--record: '${path}'`), stderr);
    assert.equal(run(built('recreativa-tool'), ['simulate', 'selva', '--max-ticks', 9, '--record', path]).status, 1);
  }
  assert.deepEqual(readdirSync(folder), ['file']);
});
