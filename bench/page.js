// Usage: node bench/page.js
// Prints what the page costs in a browser with no GPU, by turns with a bare 2D canvas.
import { serve } from '../scripts/serve.js';
import { launchChromium } from '../tests/support/chromium.js';
import { site, sleep } from '../tests/support/programs.js';
import { heading, row } from './table.js';

const [WIDTH, HEIGHT, ROUNDS, MEASURED_MS] = [640, 480, 3, 4000];
const SCREENS = ['coffee', 'estrellitas', 'selva', 'lobby'];

/** It copies a whole picture on each frame, and does nothing else. */
const BARE = `<body style="margin:0"><canvas id="c" width="${WIDTH}" height="${HEIGHT}"></canvas><script>
  const context = c.getContext('2d', { alpha: false });
  const image = new ImageData(${WIDTH}, ${HEIGHT});
  image.data.fill(255);
  (function frame(time) {
    image.data[0] = time % 256;
    context.putImageData(image, 0, 0);
    requestAnimationFrame(frame);
  })(0);
</script>`;

/**
 * @param {import('playwright-core').Page} page
 * @param {string} address
 * @param {string} screen
 */
async function reach(page, address, screen) {
  await page.goto(screen === 'lobby' ? address : `${address}&game=${screen}&seed=1`);
  await page.waitForFunction(() => window.recreativa && window.recreativa.state().scene !== 'preload');
  for (let presses = 0; !(await page.evaluate(() => /^lobby$|-play$/.test(window.recreativa.state().scene))); presses++) {
    if (presses === 30) throw new Error(`${screen} did not start`);
    await sleep(700);
    await (screen === 'lobby' ? undefined : page.keyboard.press('Enter'));
  }
  await sleep(2000);
}

/**
 * @param {(page: import('playwright-core').Page) => Promise<unknown>} show
 * @returns {Promise<{percent: number, rate: number}>} Of a core, for all the browser's processes, and frames a second.
 */
async function measure(show) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  const devtools = await browser.newBrowserCDPSession();
  const seconds = async () => (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await show(page);
  const [before, started] = [await seconds(), performance.now()];
  const frames = await page.evaluate(async (span) => {
    let count = 0;
    for (const end = performance.now() + span; performance.now() < end; count++) await new Promise(requestAnimationFrame);
    return count;
  }, MEASURED_MS);
  const percent = (100_000 * ((await seconds()) - before)) / (performance.now() - started);
  await browser.close();
  return { percent, rate: (1000 * frames) / MEASURED_MS };
}

const server = await serve(site, 0);
const address = `http://127.0.0.1:${server.address().port}/?lang=en`;
const taken = Object.fromEntries(['bare', ...SCREENS].map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  taken.bare.push(await measure((page) => page.setContent(BARE).then(() => sleep(1000))));
  for (const screen of SCREENS) taken[screen].push(await measure((page) => reach(page, address, screen)));
}
const sorted = (/** @type {string} */ name) => taken[name].map(({ percent }) => percent).sort((a, b) => a - b);
const bare = sorted('bare')[1];
heading('The page with no GPU', 'CPU: median (worst)', 'Against a bare canvas (at most 3x)', 'Frames a second, at worst', 'With WebGL emulated');
row('A bare canvas', `${bare.toFixed(0)} % (${sorted('bare')[2].toFixed(0)} %)`, '', Math.min(...taken.bare.map(({ rate }) => rate)).toFixed(0), '');
for (const screen of SCREENS) {
  const [, median, worst] = sorted(screen);
  const emulated = await measure((page) => reach(page, `${address}&renderer=webgl`, screen));
  row(screen, `${median.toFixed(0)} % (${worst.toFixed(0)} %)`, `${(median / bare).toFixed(1)}x${median > 3 * bare ? ', **missed**' : ''}`, Math.min(...taken[screen].map(({ rate }) => rate)).toFixed(0),
    `${emulated.percent.toFixed(0)} %, at ${emulated.rate.toFixed(0)} a second`);
}
server.close();
