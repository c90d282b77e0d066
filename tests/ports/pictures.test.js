// The ARM build draws with other vector code, and must give the same pictures.
import assert from 'node:assert/strict';
import test from 'node:test';
import { QEMU } from '../support/ports.js';
import { built, run } from '../support/programs.js';

test('arm64, under QEMU: every scene drawn the fast way agrees with the plain way', () => {
  const [program, ...before] = QEMU;
  const lines = run(program, [...before, built('compare-pictures', 'arm64')], { timeout: 900_000 }).stdout.trim().split('\n');
  assert.ok(lines.length > 50, `${lines.length} scenes`);
  assert.deepEqual(lines.filter((line) => !line.startsWith('ok ')), []);
});
