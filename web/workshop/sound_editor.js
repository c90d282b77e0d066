// The dialog that turns a file or a recording into one of a game's sounds.
import { element } from '../element.js';
import { button, closeDialog, contextOf, input, offerFile, openDialog } from './dom.js';
import { audiblePart, decodeSound, peakOf, play, stopPlaying, toWav } from './sounds.js';
import { word } from './words.js';

/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('./workshop.js').Workshop} Workshop */

/** How much of a long file is chosen at first, in seconds. */
const USUAL_SECONDS = { effect: 3, music: 300 };
const LONGEST_RECORDING_MS = 120_000;
/** The browser decodes a file whole, and a phone has no room for more than this. */
const MOST_BYTES = 64 * 1024 * 1024;

export class SoundEditor {
  /** @type {Part | undefined} */
  part;
  /** @type {Float32Array} */
  samples = new Float32Array();
  /** @type {number[]} The peak under each of the wave's bars. */
  bars = [];
  /** @type {File | undefined} An MP3, which is far smaller than a WAV of it. */
  mp3;
  /** @type {MediaRecorder | undefined} */
  recorder;
  dialog = /** @type {HTMLDialogElement} */ (element('sound-dialog'));

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.workshop = workshop;
    offerFile('pick-sound', 'sound-file', (file) => this.take(file));
    element('record').addEventListener('click', () => (this.recorder ? this.recorder.stop() : this.record()));
    element('listen').addEventListener('click', () => {
      play(this.samples.length || !this.part ? toWav(this.chosen()) : workshop.bench.sound(this.part.assets[0].name));
    });
    for (const id of ['from', 'to']) {
      element(id).addEventListener('input', () => this.drawWave());
    }
    element('sound-done').addEventListener('click', () => this.finish());
    element('sound-reset').addEventListener('click', () => this.part && confirm(word('confirm_original')) && this.conclude(workshop.restore(this.part)));
    this.dialog.addEventListener('close', () => {
      this.recorder?.stop();
      stopPlaying();
    });
  }

  /** @param {Part} part */
  open(part) {
    this.part = part;
    this.samples = new Float32Array();
    this.workshop.hush();
    element('sound-title').textContent = part.label;
    this.show('');
    openDialog('sound-dialog');
  }

  /** @param {string} fault */
  show(fault) {
    const hasSound = this.samples.length > 0;
    element('sound-fault').textContent = fault;
    element('sound-tools').hidden = element('sound-done').hidden = !hasSound;
    element('sound-reset').hidden = hasSound || !this.part || !this.workshop.isChanged(this.part);
    element('record').textContent = word(this.recorder ? 'stop' : 'record');
    element('record').setAttribute('aria-pressed', String(Boolean(this.recorder)));
  }

  async record() {
    stopPlaying();
    button('record').disabled = true;
    try {
      const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
      const recorder = (this.recorder = new MediaRecorder(microphone));
      const limit = setTimeout(() => recorder.stop(), this.dialog.open ? LONGEST_RECORDING_MS : 0);
      recorder.addEventListener('dataavailable', (event) => {
        clearTimeout(limit);
        microphone.getTracks().forEach((track) => track.stop());
        this.recorder = undefined;
        this.take(new File([event.data], 'recording'));
      });
      recorder.start();
      this.show('');
    } catch {
      this.show(word('no_microphone'));
    }
    button('record').disabled = false;
  }

  /** @param {File} file */
  async take(file) {
    const samples = file.size <= MOST_BYTES ? await decodeSound(file).catch(() => undefined) : undefined;
    if (!samples?.length) {
      this.show(word('bad_sound'));
      return;
    }
    const isMusic = this.part?.assets[0].sort === 'music';
    const [first, last] = audiblePart(samples, USUAL_SECONDS[isMusic ? 'music' : 'effect']);
    const isWhole = isMusic && last - first > samples.length * 0.9;
    this.samples = samples;
    this.mp3 = isMusic && /\.mp3$/i.test(file.name) ? file : undefined;
    this.bars = Array.from({ length: 100 }, (_, i) => peakOf(samples.subarray((i * samples.length) / 100, ((i + 1) * samples.length) / 100 + 1)));
    input('from').max = input('to').max = String(samples.length);
    input('from').valueAsNumber = isWhole ? 0 : first;
    input('to').valueAsNumber = isWhole ? samples.length : last;
    this.show('');
    this.drawWave();
  }

  /** @returns {number[]} The first sample that is chosen, and the one after the last. */
  ends() {
    return [input('from').valueAsNumber, input('to').valueAsNumber].sort((a, b) => a - b);
  }

  /** @returns {Float32Array} */
  chosen() {
    return this.samples.subarray(...this.ends());
  }

  drawWave() {
    const canvas = /** @type {HTMLCanvasElement} */ (element('wave'));
    const context = contextOf(canvas);
    const [first, last] = this.ends().map((end) => (end / this.samples.length) * this.bars.length);
    const [pitch, tallest] = [canvas.width / this.bars.length, Math.max(...this.bars, 0.03)];
    context.clearRect(0, 0, canvas.width, canvas.height);
    this.bars.forEach((peak, i) => {
      const height = 4 + (peak / tallest) * (canvas.height - 20);
      context.fillStyle = i + 1 > first && i < last ? '#52e0ff' : '#4a3d85';
      context.fillRect(i * pitch + 1, (canvas.height - height) / 2, pitch - 2, height);
    });
  }

  async finish() {
    const chosen = this.chosen();
    const mp3 = chosen.length === this.samples.length && this.mp3 && new Uint8Array(await this.mp3.arrayBuffer());
    /** @type {(extension: string, bytes: Uint8Array) => string} */
    const offer = (extension, bytes) => this.workshop.replace((this.part?.assets ?? []).map((asset) => [`${asset.stem}.${extension}`, bytes]), { sound: true });
    this.conclude(mp3 && !offer('mp3', mp3) ? '' : offer('wav', toWav(chosen)));
  }

  /** @param {string} fault */
  conclude(fault) {
    this.show(fault);
    if (!fault) {
      closeDialog('sound-dialog');
    }
  }
}
