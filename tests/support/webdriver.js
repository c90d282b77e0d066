// A small W3C WebDriver client, for the system's Chromium, Firefox and WebKit under Xvfb.
// Playwright drives only its own builds of the last two, and cannot follow a page into the
// back/forward cache. The page that this gives has the same methods as Playwright's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, CHROMIUM_FLAGS } from './chromium.js';
import { startDisplay } from './display.js';
import { atEnd, root, run, until } from './programs.js';

const KEYS = { Tab: '\uE004', Enter: '\uE006', Control: '\uE009', Escape: '\uE00C', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** With a session bus, a browser would start desktop services that outlive it. */
const APART = { DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1', GDK_BACKEND: 'x11', MOZ_ENABLE_WAYLAND: '0' };

function geckodriver() {
  const { status, stdout, stderr } = run(join(root, 'scripts/find-program.sh'), ['geckodriver']);
  if (status !== 0) throw new Error(stderr);
  return stdout.trim();
}

/** For each engine: its driver's command line, what to ask it for, and any environment variables. */
const ENGINES = {
  Chromium: () => ({
    command: ['chromedriver'],
    capabilities: {
      'goog:chromeOptions': {
        binary: chromiumPath(),
        args: [...CHROMIUM_FLAGS, '--disable-component-update', '--headless', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
      },
    },
  }),
  Firefox: () => ({
    command: [geckodriver(), '--websocket-port=0'],
    capabilities: { 'moz:firefoxOptions': { prefs: { 'webgl.force-enabled': true } } },
  }),
  // Mesa's software driver now and then crashes in WebKit's compositor thread. WebGL works without it.
  WebKit: () => ({ command: ['WebKitWebDriver'], capabilities: {}, variables: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' } }),
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function pageOf(send) {
  const perform = (source) => send('POST', '/actions', { actions: [source] });
  const evaluate = (action, argument = null) => send('POST', '/execute/sync', { script: `return (${action})(arguments[0]);`, args: [argument] });
  return {
    evaluate,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    title: () => send('GET', '/title'),
    goBack: () => send('POST', '/back', {}),
    keyboard: {
      /** One key, or several at once as in 'Control+v'. */
      press(chord) {
        const values = chord.split('+').map((name) => KEYS[name] ?? name);
        const downs = values.map((value) => ({ type: 'keyDown', value }));
        return perform({ type: 'key', id: 'keyboard', actions: [...downs, ...values.reverse().map((value) => ({ type: 'keyUp', value }))] });
      },
    },
    mouse: {
      click: (x, y) =>
        perform({
          type: 'pointer',
          id: 'mouse',
          actions: [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }],
        }),
    },
  };
}

/** Opens a small window with a new profile, on an X server of its own. It lasts as long as the test. */
export async function openBrowser(t, engine) {
  const { command, capabilities, variables } = ENGINES[engine]();
  const home = mkdtempSync(join(tmpdir(), 'recreativa-browser-'));
  atEnd(t, () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const env = await startDisplay(t, { ...APART, ...variables, HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home });
  const port = await freePort();
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  await once(driver, 'spawn');
  const exited = once(driver, 'exit');
  atEnd(t, () => {
    if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid, 'SIGKILL'); // Its whole group.
    return exited;
  });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}, ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(`${engine}'s driver`, () => {
    if (driver.exitCode !== null) throw new Error(`${command.join(' ')} exited with status ${driver.exitCode}`);
    return request('GET', '/status').catch(() => false);
  });
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  atEnd(t, () => send('DELETE', '').catch(() => {})); // One that has crashed is killed all the same.
  await send('POST', '/window/rect', { width: 500, height: 500 });
  return pageOf(send);
}
