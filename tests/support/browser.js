// The built site in Chromium. Any console error or uncaught exception fails the test.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { launchChromium } from './chromium.js';
import { saved, ticks } from './player.js';
import { atEnd, site, until } from './programs.js';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** For tests that look at no picture: without a GPU, a frame's time goes with its pixels. */
export const fewPixels = (device) => ({ ...device, deviceScaleFactor: 0.5 });

const CURTAIN = [0x1b, 0x10, 0x40];

let browser;
let server;

before(async () => {
  server = await serve(site, 0, { base: '/some/folder/' });
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  server?.close();
});

/** For `prepare`: the page starts with these saved files. */
export const withFiles = (files) => (page) =>
  page.addInitScript((all) => Object.entries(all).forEach(([name, text]) => localStorage.setItem(`recreativa/${name}`, text)), files);

/** For `prepare`: does each of these in turn. */
export const withAll = (...steps) => async (page) => {
  for (const step of steps) await step(page);
};

/**
 * For `prepare`: the page's clock moves by one refresh of a display on each animation frame, however
 * slow the machine is. The page's `display.hertz` sets the rate, and a low one hurries a game along.
 */
export const withDisplay = (hertz = 60) => (page) =>
  page.addInitScript((rate) => {
    const request = requestAnimationFrame;
    const display = (window.display = { hertz: rate, now: 1 });
    performance.now = () => display.now;
    window.requestAnimationFrame = (callback) => request(() => callback(display.now));
    (function refresh() {
      display.now += 1000 / display.hertz;
      request(refresh);
    })();
  }, hertz);

/** With `withDisplay`: runs twelve ticks a frame until the scene shows. */
export const hurryTo = (page, scene) =>
  page.evaluate(async (wanted) => {
    const { hertz } = window.display;
    window.display.hertz = 5;
    for (let frame = 0; frame < 1000 && window.recreativa.state().scene !== wanted; frame++) await new Promise(requestAnimationFrame);
    window.display.hertz = hertz;
    return window.recreativa.state();
  }, scene).then((now) => (assert.equal(now.scene, scene), now));

/** Serves `blank.html`, from which a test can fill the browser's stores before the arcade has ever run. */
export const withBlankPage = (page) => page.route('**/blank.html', (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }));

/** `query` may also be a whole address, on a server of the test's own. */
export async function openPage(t, query, device, prepare = async () => {}) {
  const context = await browser.newContext({ locale: 'es-ES', ...device });
  const page = await context.newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  atEnd(t, async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  // A frame like the last is not drawn, and WebGL would then have nothing for `pixel` to read.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
  });
  await prepare(page);
  await page.goto(new URL(query, `http://127.0.0.1:${server.address().port}/some/folder/index.html`).href);

  const devtools = await context.newCDPSession(page);
  const state = () => page.evaluate(() => window.recreativa?.state() ?? {});
  const waitFor = (what, check, seconds) =>
    until(what, async () => {
      const now = await state();
      return check(now) && now;
    }, seconds);
  return {
    page,
    devtools,
    errors,
    state,
    waitFor,
    waitForScene: (scene, seconds) => waitFor(scene, (now) => now.scene === scene, seconds),
    /** Repeats an action until the scene changes: one made during a transition is ignored. It rests in between. */
    reach: (scene, act) =>
      until(scene, async () => {
        if ((await state()).scene === scene) return true;
        await act();
        await ticks(page, 36);
      }),
    /** Sets which fingers are down, as [x, y] pairs; none lifts them all. */
    touch: (...points) =>
      devtools.send('Input.dispatchTouchEvent', {
        type: points.length ? 'touchStart' : 'touchEnd',
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      }),
    /** The colour of the canvas at a point, as [r, g, b], read straight after a frame is drawn. */
    pixel: (x, y) =>
      page.evaluate((point) => new Promise((resolve) => requestAnimationFrame(() => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(document.querySelector('canvas:not([hidden])'), -point.x * devicePixelRatio, -point.y * devicePixelRatio);
        resolve([...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
      })), { x, y }),
    /** Waits until the scene shows at that point. Behind the curtain, input is ignored. */
    curtainUp(x, y) {
      return until('the curtain', async () => (await this.pixel(x, y)).some((channel, i) => Math.abs(channel - CURTAIN[i]) > 8));
    },
    /** The whole canvas, as a function from x and y in its pixels to [r, g, b]. */
    async grab() {
      const [width, address] = await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => {
        const canvas = document.querySelector('canvas:not([hidden])');
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const reader = Object.assign(new FileReader(), { onload: () => resolve([canvas.width, reader.result]) });
        reader.readAsDataURL(new Blob([copy.getImageData(0, 0, canvas.width, canvas.height).data]));
      })));
      const rgba = Buffer.from(address.split(',')[1], 'base64');
      return (x, y) => [...rgba.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
    },
    saved: (name) => saved(page, name),
    async assertUnscrolled() {
      const excess = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollX, scrollY, scrollWidth - innerWidth, scrollHeight - innerHeight, visualViewport.scale - 1];
      });
      assert.deepEqual(excess, [0, 0, 0, 0, 0]);
    },
  };
}
