// Where the built programs are, and how the tests run them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const root = fileURLToPath(new URL('../..', import.meta.url));
/** The built site, or the one that RECREATIVA_SITE names. */
export const site = process.env.RECREATIVA_SITE ?? join(root, 'build/web/site');
export const samples = join(root, 'tests/samples/v1');
export const built = (name, preset = 'sanitize') => join(root, 'build', preset, name);

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)).filter((path) => statSync(path).isFile());

/** In bytes, each file gzipped. */
export const siteSize = () => filesIn(site).filter((path) => !path.endsWith('.br')).reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0);

export function run(program, args, options = {}) {
  const result = spawnSync(program, args.map(String), { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  if (result.error) throw result.error;
  return result;
}

/** The tool, built with the sanitizers. */
export const tool = (...args) => run(built('recreativa-tool'), args);

/** The tool as it ships, for long runs. */
export const fastTool = (...args) => run(built('recreativa-tool', 'native'), args);

export const jsonLines = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

/** What `recreativa-tool records` says of a home folder: all of it, or the lines of one kind. */
export function recordsIn(home, kind) {
  const { stdout } = fastTool('records', '--home', home);
  return (stdout ? jsonLines({ stdout }) : []).filter((record) => !kind || record.kind === kind);
}

const closersOf = new WeakMap();

/**
 * Closes something when the test ends. What was opened last is closed first, so that a page never
 * outlives its server, nor a window its display. One that fails does not keep the others open.
 */
export function atEnd(t, close) {
  if (!closersOf.has(t)) {
    closersOf.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const next of closersOf.get(t).reverse()) await Promise.resolve().then(next).catch((error) => failures.push(error));
      if (failures.length) throw failures[0];
    });
  }
  closersOf.get(t).push(close);
}

/** A folder that lasts as long as the test. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'recreativa ñ '));
  atEnd(t, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The same, holding these files. */
export function folderWith(t, files) {
  const folder = scratch(t);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Presses with less than this between them are one burst, which a screen that it began before does not answer. */
export const REST_MS = 800;

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(what, check, seconds = 120) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(25)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A zip of these files, made by Info-ZIP. */
export function zipOf(t, files, name = 'mod.zip', ...flags) {
  const zip = join(scratch(t), name);
  run('zip', ['-qr', ...flags, zip, '.'], { cwd: folderWith(t, files) });
  return zip;
}

export const modSample = (name) => join(root, 'tests/samples/mods', name);

/** Half a second of A, as a file of that type. */
export const tone = (type) => run('sox', ['-n', '-r', 22050, '-c', 1, ...(type === 'wav' ? ['-b', 16] : []), '-t', type, '-', 'synth', 0.5, 'sine', 440, 'vol', 0.5], { encoding: 'buffer' }).stdout;

/** In bytes, each file gzipped: what a link to that game fetches before its first screen, in the longest language. */
export const firstScreenSize = (game) =>
  filesIn(site).filter((path) => new RegExp(`/(index.html|icon.svg|server.json|manifest.webmanifest|page.js|first.wasm|painter.wasm|core.pack|words-ca.pack|words-ca-${game}.pack|${game}.pack)$`).test(path)).reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0);
