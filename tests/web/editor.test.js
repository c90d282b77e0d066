// The level editor: from a finger to a link that opens elsewhere.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { painted } from '../../web/editor/cells.js';
import { DESKTOP, fewPixels, hurryTo, openPage, PHONE, withDisplay, withFiles } from '../support/browser.js';
import { openWindow } from '../support/display.js';
import { arrive, saved, savedNames, soon, tap, ticks } from '../support/player.js';
import { fastTool, jsonLines, REST_MS, run, scratch, sleep } from '../support/programs.js';

const SMALL_PHONE = fewPixels(PHONE);
const button = (page, id) => page.locator(`[data-id="${id}"]`);
const frameOf = (page) => page.frames()[1];
const screenOf = (page) => page.evaluate(() => document.body.dataset.screen);

async function openEditor(t, device, prepare, query = '') {
  const opened = await openPage(t, `editor.html?lang=en${query}`, device, prepare);
  await soon('the editor', async () => (await screenOf(opened.page)) !== 'loading');
  return opened;
}

/** The place that is at those shares of the board. */
async function onBoard(page, across, down) {
  const { x, y, width, height } = await page.locator('#board').boundingBox();
  return [x + across * width, y + down * height];
}

async function tapAll(page, ...ids) {
  for (const id of ids) await button(page, id).tap();
}

/** The level that the editor has in hand, as its values. */
const valuesIn = (page) => frameOf(page).evaluate(() => new TextDecoder().decode(window.host.program.ask('level-values', new Uint8Array())));

/** Holds a finger at each of those shares of the frame in turn, until the try is over. */
async function playByTouch({ page, touch }, places, ticksEach) {
  const frame = frameOf(page);
  const { x, y, width, height } = await page.locator('#arcade').boundingBox();
  for (let turn = 0; await frame.evaluate(() => window.boot.arcade.state().playing); turn++) {
    const [across, down] = await places(turn, frame);
    await touch([x + across * width, y + down * height]);
    await ticks(frame, ticksEach);
    await touch();
    await ticks(frame, 6);
  }
  await soon('the editor to hear of it', async () => (await screenOf(page)) === 'editing');
  await frame.evaluate(() => (window.display.hertz = 60));
}

const placeIn = (frame, id) => frame.evaluate((wanted) => {
  const { x, y, width, height } = document.querySelector(`[data-id="${wanted}-1"]`)?.getBoundingClientRect() ?? {};
  return width ? [(x + width / 2) / innerWidth, (y + height / 2) / innerHeight] : [0.5, 0.5];
}, id);

const MAKERS = {
  coffee: {
    async make({ page, touch, devtools }) {
      await tapAll(page, 'erase');
      await page.touchscreen.tap(...(await onBoard(page, 100 / 320, 30 / 240)));
      await tapAll(page, 'kind-bomb', 'kind-bouncer', 'size-1');
      await page.touchscreen.tap(...(await onBoard(page, 0.3, 0.3)));
      await tapAll(page, 'tab-pieces', 'kind-awning');
      await touch(await onBoard(page, 0.02, 0.1));
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await onBoard(page, 0.18, 0.1)].map(([x, y]) => ({ x, y, id: 0 })) });
      await touch();
      await tapAll(page, 'tab-gifts', 'kind-spread');
      await page.touchscreen.tap(...(await onBoard(page, 0.5, 0.3)));
      await tapAll(page, 'tab-place', 'scenery-3', 'tab-more');
      await button(page, 'normal_coffees').fill('9');
      await button(page, 'normal_coffees').blur();
    },
    play: (opened) => playByTouch(opened, (_, frame) => placeIn(frame, 'control_fire'), 200),
    wanted: [/scenery: 3/, /{kind: awning, column: 0, row: 1, width: 4}/, /balloons:\n {4}- {size: 1, x: 96, y: 72}\n {2}\w/, /{kind: spread}/],
  },
  estrellitas: {
    async make({ page }) {
      await tapAll(page, 'goal-constellation');
      await page.touchscreen.tap(...(await onBoard(page, 0.5, 0.4)));
      await tapAll(page, 'tab-sky', 'sky-3', 'tab-stars');
      await button(page, 'cloud_share').fill('0');
      await button(page, 'cloud_share').blur();
    },
    play: (opened) => playByTouch(opened, () => [0.5, 0.9], 200),
    wanted: [/sky: 3/, /goal: constellation/, /{x: 320, y: 100}\n {4}- {x: 320, y: 224}/],
  },
  selva: {
    async make({ page }) {
      await tapAll(page, 'task-cages');
      await button(page, 'count').fill('1');
      await tapAll(page, 'tab-animals', 'species-monkey', 'tab-place', 'place-2', 'tab-task', 'task-feed');
      await button(page, 'count').fill('2');
      await tapAll(page, 'tab-more');
      await button(page, 'crowd').fill('9');
      await button(page, 'lives').fill('20'); // The finger shoots blind.
      await button(page, 'lives').blur();
    },
    play: (opened) => playByTouch(opened, (turn) => [0.1 + 0.2 * (turn % 5), 0.35 + 0.1 * (turn % 4)], 12),
    wanted: [/place: 2/, /count: 2/, /{species: fish}\n +- {species: monkey}/],
  },
};

/** The level's text, by way of a pack of it alone. */
async function yamlFromShelf(t, page, game) {
  await page.tap('#to-shelf');
  await page.tap('#make-pack');
  await page.locator('#pack .tile').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('#save-pack')]);
  const zip = join(scratch(t), 'pack.zip');
  await download.saveAs(zip);
  assert.equal(fastTool('check', zip).status, 0);
  return run('unzip', ['-p', zip, `${game}/levels/pack/1.yaml`]).stdout;
}

for (const [game, { make, play, wanted }] of Object.entries(MAKERS)) {
  test(`${game}: a level is made and won by touch, and its link plays alike in another profile and on the desktop`, async (t) => {
    const opened = await openEditor(t, SMALL_PHONE, withDisplay());
    const { page } = opened;
    await tapAll(page, `new-${game}`);
    await make(opened);
    await page.tap('#send');
    assert.ok(await page.locator('#unproved-dialog').isVisible());
    // From its first tick the game moves only within `ticks`, so the same touches always meet the same animals.
    await frameOf(page).evaluate(() => (window.display.hertz = Infinity));
    await page.getByRole('dialog').getByRole('button', { name: 'Try it' }).press('Enter');
    await play(opened);
    assert.equal(await page.textContent('#toast'), '');
    await page.fill('#send-title', '<b>Año</b> "1"');
    await page.fill('#maker', 'Ana');
    const link = await page.inputValue('#link');
    assert.ok(link.length < 500 && (await page.locator('#qr-code').isVisible()));
    await page.keyboard.press('Escape');
    const yaml = await yamlFromShelf(t, page, game);
    wanted.forEach((part) => assert.match(yaml, part));

    const requests = [];
    const friend = await openPage(t, `${link}.`, SMALL_PHONE, async (opening) => (opening.on('request', (request) => requests.push(request.url())), withDisplay()(opening)));
    await arrive(friend.page, 'goal');
    assert.match(await button(friend.page, 'title').textContent(), /<b>Año<\/b> "1"/);
    assert.match(await button(friend.page, 'hint').textContent(), /Ana\s+A batir: \d+\.\d\d s/);
    assert.deepEqual(requests.filter((url) => /editor|workshop/.test(url)), []);
    await tap(friend.page, 'play');
    await soon('some play', async () => (await friend.state()).tick > 400 || (await friend.state()).scene === 'tally');
    await friend.page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
    const replay = join(scratch(t), 'friend.replay');
    writeFileSync(replay, await saved(friend.page, 'replays/last.replay'));
    const [played] = jsonLines(fastTool('verify', replay));
    const inPage = await friend.page.evaluate((bytes) => window.recreativa.verify(bytes), [...readFileSync(replay)]);
    assert.deepEqual([played.ok, played.mode, played.hash], [true, 'custom', inPage.hash]);
    // A replay ends with its options, its level and a checksum. The desktop must read the same from the link.
    const desktop = join(scratch(t), 'desktop.replay');
    fastTool('simulate', game, '--level', link, '--bot', 'idle', '--max-ticks', 60, '--record', desktop);
    const [theirs, ours] = [replay, desktop].map((file) => readFileSync(file)).map((bytes) => bytes.subarray(bytes.indexOf('seed'), -8));
    assert.ok(theirs.length > 500 && theirs.equals(ours));
  });
}

test('the desktop program opens a link at its goal card, and plays it to the same hash', async (t) => {
  const [home, level] = [scratch(t), join(scratch(t), 'level.yaml')];
  writeFileSync(level, 'plan: {goal: storm, time_limit: 5, cloud_share: 0}');
  const [{ link }] = jsonLines(fastTool('level', level, '--site', 'https://example.org/'));
  const window = await openWindow(t, ['--home', home, '--level', link]);
  const verdict = await soon('a finished run', async () => {
    window.xdotool('key', 'Return');
    await sleep(REST_MS);
    const result = fastTool('verify', join(home, 'replays/last.replay'));
    return result.status === 0 && jsonLines(result)[0];
  });
  assert.equal(verdict.hash, jsonLines(fastTool('simulate', 'estrellitas', '--level', link, '--bot', 'idle'))[0].hash);
});

test('every stock level goes through the editor, the shelf and a link, and comes back the same', async (t) => {
  const { page } = await openEditor(t, fewPixels(DESKTOP));
  const differences = await page.evaluate(async () => {
    const { program } = document.getElementById('arcade').contentWindow.host;
    const ask = (request, bytes = new Uint8Array()) => new Uint8Array(program.ask(request, bytes));
    const played = () => new TextDecoder().decode(ask('level-values')).split('\0').slice(2).filter((cell) => !/^\p{L}+$/u.test(cell)).join();
    document.getElementById('from-stock').click();
    const found = [];
    for (const tile of document.querySelectorAll('#stock button')) {
      const [game, mode, number] = tile.dataset.id.split('-');
      ask(`level-begin\n${game}\n${mode} ${number}`);
      const stock = played();
      tile.click();
      Object.assign(document.getElementById('title'), { value: 'Mine' }).dispatchEvent(new Event('input'));
      const file = document.getElementById('arcade').contentWindow.host.files.memory.get(`recreativa/levels/${location.hash.slice(7)}`);
      const refusals = ask('level-open\nfile', file).length + ask('level-open\nlink', ask('level-link')).length;
      found.push(refusals === 0 && played() === stock ? '' : tile.dataset.id);
    }
    return found;
  });
  assert.deepEqual(differences, Array(102).fill(''));
});

test('keys alone make a level; undo, a reload and a second tab lose nothing; the bots say how hard it is', async (t) => {
  const { page } = await openEditor(t, fewPixels(DESKTOP), undefined, '&game=coffee');
  const untouched = await valuesIn(page);
  await page.focus('#board');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter', 'Shift+ArrowDown']) await page.keyboard.press(key);
  const changed = await valuesIn(page);
  assert.notEqual(changed, untouched);
  await page.keyboard.press('Control+z');
  assert.equal(await valuesIn(page), untouched);
  await page.keyboard.press('Control+y');
  await page.reload();
  await soon('the same level', async () => (await screenOf(page)) === 'editing');
  assert.equal(await valuesIn(page), changed);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.fill('#title', 'Theirs');
  await soon("the other tab's title", async () => (await page.inputValue('#title')) === 'Theirs');
  await other.close();
  assert.equal((await savedNames(page, 'levels/')).length, 1);
  await page.click('#ask-bot');
  await soon('a verdict', async () => /●/.test(await page.textContent('#bot-verdict')));
  assert.equal(await page.locator('#bot-results p').count(), 3);
});

test("a friend's level becomes a copy that must be won again, a faulty link is explained, and a pack opens on its map", async (t) => {
  const [level, out] = ['level.yaml', 'a.level'].map((name) => join(scratch(t), name));
  writeFileSync(level, 'about: {title: Theirs}\nplan: {goal: word, count: 2}\nword: SI');
  const [{ link }] = jsonLines(fastTool('level', level, '--out', out));
  const { page } = await openEditor(t, SMALL_PHONE, withFiles({ 'levels/kept-1.level': readFileSync(out, 'latin1') }), link);
  assert.equal(await page.inputValue('#title'), 'Theirs');
  await button(page, 'word').fill('año 2');
  assert.match(await valuesIn(page), /\0AÑO2\0$/);
  await page.tap('#send');
  assert.ok(await page.locator('#unproved-dialog').isVisible());
  await page.evaluate((hash) => (location.hash = hash), link.slice(0, -9));
  await soon('the cause', async () => /cut short/.test(await page.textContent('#toast')));
  assert.equal(await page.locator('.kept').count(), 2);

  await page.tap('#make-pack');
  await page.locator('#pack .tile').click();
  await page.tap('#play-pack');
  await page.waitForURL(/mode=pack/);
  await arrive(page, 'map');
  assert.match(await button(page, 'title').textContent(), /0 \/ 3/);
});

test('a cut link shows why in the arcade, and a whole one then opens in the same page', async (t) => {
  const level = join(scratch(t), 'level.yaml');
  writeFileSync(level, 'mission: {level: {count: 2}}');
  const [{ link }] = jsonLines(fastTool('level', level));
  const { page } = await openPage(t, link.slice(0, 7), SMALL_PHONE, withDisplay());
  await hurryTo(await soon('the arcade', async () => (await page.evaluate(() => Boolean(window.recreativa))) && page), 'bad-level');
  await page.evaluate((hash) => (location.hash = hash), link);
  await arrive(page, 'goal');
});

test('under the lock, the editor takes a hold', async (t) => {
  const { page } = await openPage(t, 'editor.html?lang=en', fewPixels(DESKTOP), withFiles({ 'config.yaml': 'lock: true\n' }));
  await page.click('#hold');
  await soon('the arcade in its frame', () => frameOf(page).evaluate(() => Boolean(window.host)).catch(() => false));
  assert.equal(await screenOf(page), 'loading');
  await page.hover('#hold');
  await page.mouse.down();
  await soon('the shelf', async () => (await screenOf(page)) === 'shelf');
});

test('whatever is painted and erased, the pieces cover just those cells', () => {
  const [grid, floor] = [{ columns: 6, rows: 4 }, ['ice']];
  const wanted = new Map();
  let pieces = [];
  for (let seed = 1, stroke = 0; stroke < 2000; stroke++) {
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const [column, row, kind] = [below(6), below(5), [undefined, 'block', 'block', 'crate', 'ice'][below(5)]];
    wanted.set(`${column} ${kind === 'ice' || (!kind && row === 4) ? 'floor' : Math.min(row, 3)}`, kind);
    pieces = painted(pieces, { column, row, kind }, floor, grid);
    const cells = pieces.flatMap((piece) => Array.from({ length: piece.width * piece.height }, (_, i) => `${piece.column + (i % piece.width)} ${piece.kind === 'ice' ? 'floor' : piece.row + Math.floor(i / piece.width)},${piece.kind}`));
    assert.deepEqual(cells.sort(), [...wanted].filter(([, each]) => each).map(String).sort());
  }
});

test('a level that asks for nothing is not proved, a late touch presses nothing, and a title has no emoji', async (t) => {
  const { page } = await openEditor(t, SMALL_PHONE, withDisplay());
  await tapAll(page, 'new-coffee', 'erase');
  await page.touchscreen.tap(...(await onBoard(page, 100 / 320, 30 / 240)));
  await page.fill('#title', 'Año👍🏽 uno');
  assert.equal(await page.inputValue('#title'), 'Año uno');
  await page.evaluate(() => new MutationObserver(() => {
    const { x, y } = document.getElementById('send').getBoundingClientRect();
    window.underFinger ??= document.body.dataset.screen === 'editing' ? document.elementFromPoint(x + 20, y + 20).closest('button')?.id ?? 'nothing' : undefined;
  }).observe(document.body, { attributeFilter: ['data-screen'] }));
  await page.tap('#try');
  await soon('its end', async () => /as soon as it starts/.test(await page.textContent('#toast')));
  assert.equal(await page.evaluate(() => window.underFinger), 'nothing');
  await page.tap('#send');
  assert.ok(await page.locator('#unproved-dialog').isVisible());
});
