// A link to a game shows its first screen from part of the site, and the rest follows.
import assert from 'node:assert/strict';
import test from 'node:test';
import { DESKTOP, fewPixels, openPage, PHONE } from '../support/browser.js';
import { arrive, notice, press, sampleReplay, soon, state, ticks, waitFor } from '../support/player.js';
import { firstScreenSize } from '../support/programs.js';

const FIRST_SCREENS = { coffee: 'coffee-intro', estrellitas: 'estrellitas-start', selva: 'selva-home' };

/** The rest of the site fails to come until `gate.isOpen` is set. */
const withholding = (gate) => async (page) => {
  page.on('console', (message) => gate.warnings.push(message.text()));
  page.on('request', (request) => gate.requests.push(request.url().split('/').pop()));
  await page.route(/\/rest\./, (route) => (gate.isOpen ? route.continue() : route.abort()));
};

for (const [game, scene] of Object.entries(FIRST_SCREENS)) {
  test(`${game}: its first screen needs no more, and a failed fetch of the rest loses nothing`, async (t) => {
    assert.ok(firstScreenSize(game) <= 450_000, `${firstScreenSize(game)} bytes`);
    const gate = { isOpen: false, warnings: [], requests: [] };
    const { page, errors, pixel } = await openPage(t, `?game=${game}&lang=en`, fewPixels(game === 'selva' ? PHONE : DESKTOP), withholding(gate));
    await arrive(page, scene);
    assert.equal(await page.evaluate((bytes) => window.recreativa.verify(bytes).ok, [...sampleReplay]), true);
    await press(page, 'F7', 'F4', 'F9', 'F9', 'F9', 'Enter');
    await soon('a word about the wait', async () => /Downloading the rest/.test(await notice(page)));
    if (game === 'selva') await soon('its panel, over the bright sky', async () => (await pixel(150, 62))[1] < 90);
    await ticks(page, 30);
    assert.equal((await state(page)).scene, scene);
    gate.isOpen = true;
    await waitFor(page, 'what was asked for', (now) => now.scene !== scene);
    assert.deepEqual(gate.warnings.filter((text) => /needed before/.test(text)), []);
    assert.equal(gate.requests.filter((name) => name === 'coffee.pack').length, 1);
    assert.deepEqual(errors.splice(0).filter((text) => !/ERR_FAILED/.test(text)), []);
  });
}
