// Every compiler and system plays the same game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openPage } from '../support/browser.js';
import { QEMU, unpack, WINE } from '../support/ports.js';
import { built, fastTool, filesIn, jsonLines, run, samples, scratch } from '../support/programs.js';

const replays = filesIn(samples).filter((path) => path.endsWith('.replay'));
const verdicts = replays.map((path) => jsonLines(fastTool('verify', path))[0]);

/** A run of each mode after `original`, for as many as it takes, at its last level. */
const otherModes = jsonLines(fastTool('games')).flatMap(({ game, modes }) =>
  modes.slice(1).map(({ mode, stages, max_players: players }) => ['simulate', game, '--mode', mode, '--players', players, '--max-ticks', 9000, ...(stages ? ['--stage', stages] : [])]));

const TOOLS = {
  'gcc -O0': () => [built('recreativa-tool', 'gcc-O0')],
  'gcc -O2': () => [built('recreativa-tool', 'native')],
  'gcc, as packaged': (t) => [join(unpack(t, 'x86_64.tar.gz'), 'bin/recreativa-tool')],
  'clang -O0': () => [built('recreativa-tool', 'clang-O0')],
  'clang -O2': () => [built('recreativa-tool', 'clang-O2')],
  'Windows, under Wine': (t) => ['wine', join(unpack(t, 'windows-x86_64.zip'), 'recreativa-tool.exe')],
  'arm64, under QEMU': (t) => [...QEMU, join(unpack(t, 'arm64.tar.gz'), 'bin/recreativa-tool')],
};

test('there is a good replay of every game', () => {
  assert.deepEqual(verdicts.filter(({ ok }) => ok).map(({ game }) => game).sort(), ['coffee', 'estrellitas', 'selva']);
});

for (const [name, find] of Object.entries(TOOLS)) {
  test(name, (t) => {
    const [program, ...before] = find(t);
    const theirs = (...args) => jsonLines(run(program, [...before, ...args], { env: { ...process.env, ...WINE }, cwd: '/' }));
    assert.deepEqual(replays.flatMap((path) => theirs('verify', path)), verdicts);
    // A fresh run also takes in reading the tuning, and the bot.
    for (const { game } of verdicts) {
      const simulation = ['simulate', game, '--seed', 4000000000, '--bot', 'novice', '--runs', 3];
      assert.deepEqual(theirs(...simulation), jsonLines(fastTool(...simulation)));
    }
    for (const simulation of otherModes) assert.deepEqual(theirs(...simulation), jsonLines(fastTool(...simulation)));
  });
}

test('WebAssembly', async (t) => {
  const { page, waitForScene } = await openPage(t, '?game=estrellitas', { viewport: { width: 320, height: 320 } });
  await waitForScene('estrellitas-start');
  const files = replays.map((path) => [...readFileSync(path)]);
  assert.deepEqual(await page.evaluate((all) => all.map(window.recreativa.verify), files), verdicts);
  for (const simulation of otherModes) {
    const file = join(scratch(t), 'run.replay');
    fastTool(...simulation, '--record', file);
    assert.ok((await page.evaluate((bytes) => window.recreativa.verify(bytes), [...readFileSync(file)])).ok, simulation.join(' '));
  }
});
