// A slow link on loopback.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Holds each part back for `delay` milliseconds, give or take `jitter`, and in order. `bytes` counts each way's.
 * @type {(port: number, delay: number, jitter: number) => Promise<{port: number, bytes: number[], close: () => void}>}
 */
export async function slowProxy(port, delay, jitter) {
  const bytes = [0, 0];
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    [[near, far], [far, near]].forEach(([from, to], way) => {
      let sent = Promise.resolve();
      from.setNoDelay().on('error', () => {}).on('close', () => sent.then(() => to.destroy())).on('data', (part) => {
        bytes[way] += part.length;
        sent = Promise.all([sent, new Promise((resolve) => setTimeout(resolve, delay + jitter * (2 * Math.random() - 1)))]).then(() => void to.write(part));
      });
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return { port: proxy.address().port, bytes, close: () => void proxy.close() };
}
