// Usage: node brotli.js FILE...
// Puts a copy in Brotli beside each file, for the hosts that can send one.
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

await Promise.all(process.argv.slice(2).map(async (file) => writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file)))));
