// Usage: node serve.js FOLDER PORT
// Serves the built site on this machine only. The browser tests use it too.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** @type {Map<string, {body: Buffer, packed: Buffer}>} */
const lastSent = new Map();

/** @type {(path: string, body: Buffer) => Buffer} A file is compressed again only if it has changed. */
function gzipped(path, body) {
  if (!lastSent.get(path)?.body.equals(body)) {
    lastSent.set(path, { body, packed: gzipSync(body) });
  }
  return lastSent.get(path).packed;
}

/**
 * @param {string} folder
 * @param {number} port 0 for any free one.
 * @param {{base?: string, caching?: string}} options The path to serve it under, and Cache-Control.
 * @returns {Promise<import('node:http').Server>}
 */
export function serve(folder, port, { base = '/', caching = 'no-cache' } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = posix.join('/', decodeURIComponent((request.url ?? '/').split('?')[0]).replace(/\/$/, '/index.html'));
      const body = await readFile(join(folder, path.startsWith(base) ? path.slice(base.length) : '.'));
      const zipped = request.headers['accept-encoding']?.includes('gzip');
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Encoding': zipped ? 'gzip' : 'identity',
        'Cache-Control': caching,
      });
      response.end(zipped ? gzipped(path, body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  serve(folder, Number(port)).then(
    () => console.log(`Recreativa is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`),
    (error) => {
      console.error(`Cannot serve on port ${port}: ${error.message}. Try: make serve PORT=8001`);
      process.exitCode = 1;
    },
  );
}
