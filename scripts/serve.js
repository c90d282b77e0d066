// Usage: node serve.js FOLDER PORT
// Serves the built site on this machine only. The browser tests use it too.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/**
 * The site is one flat folder, so only a path's last part counts: it is served under any prefix.
 * @param {string} folder
 * @param {number} port 0 for any free one.
 * @returns {Promise<import('node:http').Server>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? '/').split('?')[0];
    const name = path.endsWith('/') ? 'index.html' : basename(path);
    try {
      const body = await readFile(join(folder, name));
      const type = TYPES[extname(name)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body);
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
