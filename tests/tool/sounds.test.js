// Renders every sound and measures it with sox.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, run, scratch } from '../support/programs.js';

function measure(file, ...effects) {
  const { stderr } = run('sox', [file, '-n', ...effects, 'stat']);
  const read = (label) => Number(stderr.match(new RegExp(`${label}:\\s+(\\S+)`))[1]);
  return {
    seconds: read('Length \\(seconds\\)'),
    peak: Math.max(read('Maximum amplitude'), -read('Minimum amplitude')),
    decibels: 20 * Math.log10(read('RMS\\s+amplitude')),
    jump: read('Maximum delta'),
  };
}

test('no sound clips or clicks, and the themes are long, wide and evenly loud', (t) => {
  const file = join(scratch(t), 'sound.wav');
  const names = fastTool('sound').stdout.trim().split('\n');
  assert.ok(names.includes('estrellitas/theme'));
  for (const name of names) {
    assert.equal(fastTool('sound', name, '--out', file).status, 0);
    const whole = measure(file);
    assert.ok(whole.peak > 0.01 && whole.peak < 0.8, `${name} peaks at ${whole.peak}`);
    assert.ok(measure(file, 'trim', 0, '1s').peak < 0.02, `${name} starts with a click`);
    if (/theme|lobby|title|intro|credits|menu|\/(world\d|boss\d?|baron|encore|daily|endless|ending|duel|party|podium)$/.test(name)) {
      const loop = whole.seconds - 2; // A loop is rendered two seconds past its seam.
      assert.ok(loop >= 30, `${name} repeats after ${loop} s`);
      assert.ok(Math.abs(whole.decibels + 21) < 1.5, `${name} is at ${whole.decibels} dB`);
      const [left, right, side] = ['1', '2', '1v0.5,2v-0.5'].map((mix) => measure(file, 'remix', mix).decibels);
      assert.ok(side > whole.decibels - 13.5 && Math.abs(left - right) < 1.5, `${name} is narrow or lopsided`);
      const seam = measure(file, 'remix', 1, 'trim', loop - 0.005, 0.005);
      assert.ok(seam.jump < 0.25, `${name} clicks as it loops`);
    } else {
      assert.ok(measure(file, 'trim', '-32s').peak < 0.002, `${name} ends with a click`);
    }
  }
});
