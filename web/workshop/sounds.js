// Sounds as the browser decodes them, and as WAV files for the arcade.

const RATE = 32000;
/** The loudest sample that a sound is given, which is about that of the stock ones. */
const PEAK = 0.6;
const FADE_SECONDS = 0.006;

/** @type {HTMLAudioElement | undefined} */
let playing;

/**
 * @param {Blob} file
 * @returns {Promise<Float32Array>} One channel, at RATE.
 */
export async function decodeSound(file) {
  const buffer = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  const mono = new Float32Array(buffer.length);
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    buffer.getChannelData(channel).forEach((sample, i) => (mono[i] += sample / buffer.numberOfChannels));
  }
  return mono;
}

/**
 * @param {Float32Array} samples
 * @returns {number}
 */
export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/**
 * @param {Float32Array} samples
 * @param {number} mostSeconds
 * @returns {[number, number]} The first and last samples that are worth keeping.
 */
export function audiblePart(samples, mostSeconds) {
  const floor = peakOf(samples) / 16;
  const first = Math.max(0, samples.findIndex((sample) => Math.abs(sample) > floor) - RATE / 100);
  let last = samples.length - 1;
  while (last > first && Math.abs(samples[last]) <= floor) {
    last--;
  }
  return [first, Math.min(last + RATE / 10, samples.length, first + mostSeconds * RATE)];
}

/**
 * It is brought to the usual loudness, and fades at both ends so that it does not click.
 * @param {Float32Array} samples
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function toWav(samples) {
  const file = new DataView(new ArrayBuffer(44 + 2 * samples.length));
  const bytes = new Uint8Array(file.buffer);
  bytes.set(new TextEncoder().encode('RIFF    WAVEfmt                     data'));
  // Each pair is a place in the header and its number. 0x10001 is integers in one channel, and 0x100002 is 16 bits.
  for (const [place, number] of [[4, bytes.length - 8], [16, 16], [20, 0x10001], [24, RATE], [28, 2 * RATE], [32, 0x100002], [40, bytes.length - 44]]) {
    file.setUint32(place, number, true);
  }
  const gain = (32767 * PEAK) / Math.max(peakOf(samples), 0.03);
  samples.forEach((sample, i) => {
    const fade = Math.min(1, Math.min(i, samples.length - 1 - i) / (FADE_SECONDS * RATE));
    file.setInt16(44 + 2 * i, sample * gain * fade, true);
  });
  return bytes;
}

export function stopPlaying() {
  if (playing) {
    playing.pause();
    URL.revokeObjectURL(playing.src);
  }
}

/** @param {Uint8Array<ArrayBuffer>} wav */
export function play(wav) {
  stopPlaying();
  playing = new Audio(URL.createObjectURL(new Blob([wav], { type: 'audio/wav' })));
  playing.play().catch(() => {}); // It is refused if another sound takes its place at once.
}
