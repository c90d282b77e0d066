// The further modes of Estrellitas and Selva, by touch, and taking their progress elsewhere.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withDisplay, withFiles } from '../support/browser.js';
import { arrive, choose, go, goBy, moveTo,  savedAs, savedRecords, startRound, tap } from '../support/player.js';
import { samples } from '../support/programs.js';

const PHONE = fewPixels({ viewport: { width: 620, height: 346 }, hasTouch: true, isMobile: true });

test('a level of the journey is played with a finger, and is still on record after a reload', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas&mode=journey&stage=9', PHONE, withDisplay());
  await arrive(arcade.page, 'goal');
  await tap(arcade.page, 'play');
  await arrive(arcade.page, 'estrellitas-play');
  await arcade.touch([20, 300]);
  const { player_x: x } = await hurryTo(arcade.page, 'tally');
  assert.ok(x < 60);
  await arcade.page.reload();
  assert.deepEqual(await savedAs(t, arcade.page, 'level', 'mode', 'level', 'failures'), ['journey 9 1']);
});

test('two fingers at once play a duel to its end', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas&mode=versus', PHONE, withDisplay());
  await arrive(arcade.page, 'modes');
  await tap(arcade.page, 'players-2');
  await arrive(arcade.page, 'estrellitas-play');
  await arcade.touch([20, 300], [400, 300]);
  await arcade.waitFor('each bag to follow its finger', (now) => now.player_x < 60 && Math.abs(now.second_x - 465) < 8);
  const end = await hurryTo(arcade.page, 'estrellitas-verdict');
  // The seed is the page's own, and two still bags may draw, though only after all three rounds.
  assert.ok(['2 1', '2 2', '3 0', '3 1', '3 2'].includes(`${end.rounds} ${end.winner}`), `player ${end.winner} won in ${end.rounds} rounds`);
});

test('two fingers at once each shoot in their own half of a duel, whose medal is still there after a reload', async (t) => {
  const arcade = await openPage(t, '?game=selva&mode=versus', PHONE, withDisplay());
  await arrive(arcade.page, 'modes');
  await tap(arcade.page, 'players-2');
  await arrive(arcade.page, 'selva-play');
  await arcade.waitFor('the first trial', (now) => now.tick > 180);
  await arcade.touch([200, 200], [420, 200]);
  // One gun fires at most once a tick, so two shots are one from each.
  await arcade.waitFor('two shots', (now) => now.shots === 2);
  assert.equal((await hurryTo(arcade.page, 'selva-verdict')).trial, 5);
  await arcade.page.reload();
  assert.ok((await savedAs(t, arcade.page, 'medal', 'medal', 'best', 'earned')).includes('duel 1 true'));
});

test('a level of the expedition is played by touch, and is still on record after a reload', async (t) => {
  const arcade = await openPage(t, '?game=selva&mode=expedition&stage=14', PHONE, withDisplay());
  await arrive(arcade.page, 'goal');
  await tap(arcade.page, 'play');
  await arrive(arcade.page, 'selva-play');
  await arcade.page.touchscreen.tap(310, 20);
  assert.equal((await hurryTo(arcade.page, 'tally')).shots, 1);
  await arcade.page.reload();
  assert.deepEqual(await savedAs(t, arcade.page, 'level', 'mode', 'level', 'failures'), ['expedition 14 1']);
});

test('a backup takes progress, scores and replays to a second profile', async (t) => {
  const sample = (name) => readFileSync(join(samples, name), 'latin1');
  const files = { 'progress.yaml': sample('progress.yaml'), 'scores.yaml': sample('scores.yaml'), 'replays/estrellitas.replay': sample('estrellitas.replay') };
  const first = await openPage(t, '?game=estrellitas', PHONE, withFiles(files));
  await arrive(first.page, 'estrellitas-start');
  await startRound(first.page);
  await go(first.page, 'pause', 'p');
  await goBy(first.page, 'service', 'service');
  await moveTo(first.page, 'system', 'ArrowDown');
  await go(first.page, 'service-system', 'Enter');
  const [download] = await Promise.all([first.page.waitForEvent('download'), choose(first.page, 'back_up')]);
  const buffer = readFileSync(await download.path());
  await first.page.close();

  const { page } = await openPage(t, '?game=estrellitas', PHONE);
  await arrive(page, 'estrellitas-start');
  await page.setInputFiles('#picker', { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer });
  await arrive(page, 'merge');
  assert.deepEqual(await savedRecords(t, page), []);
  await go(page, 'estrellitas-start', 'Enter');
  assert.deepEqual(await savedAs(t, page, 'level', 'best_score'), ['4100', '1250', '0']);
  assert.ok((await savedAs(t, page, 'medal', 'medal', 'earned')).includes('pops true'));
  assert.deepEqual(await savedAs(t, page, 'month', 'month'), ['202612']);
  assert.deepEqual(readFileSync((await savedRecords(t, page, 'entry')).find(({ name }) => name === 'AÑA').replay, 'latin1'), sample('estrellitas.replay'));
});
