// A picture behind a frame of a fixed shape. It is dragged, pinched, turned and cut out.
import { clearBackground, subjectOf } from './background.js';
import { canvasFor, contextOf, make } from './dom.js';

/** A photograph is kept no larger than this, in pixels, so that dragging it is smooth on a phone. */
const LARGEST_SOURCE = 2048;

/**
 * The browser decodes it, and turns it as its EXIF says.
 * @param {Blob} file
 * @returns {Promise<HTMLCanvasElement>}
 */
export async function decodePicture(file) {
  const image = make('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 300];
    const fit = LARGEST_SOURCE / Math.max(width, height);
    const scale = file.type.includes('svg') ? fit : Math.min(1, fit);
    const source = canvasFor('source', { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const context = contextOf(source);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, source.width, source.height);
    return source;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Puts white behind and round what is left on the canvas, or a pencil's line would be lost on a dark sky.
 * @param {HTMLCanvasElement} canvas
 */
function addStickerEdge(canvas) {
  const { width, height } = canvas;
  const shape = canvasFor('sticker', { width, height });
  const paint = contextOf(shape);
  paint.drawImage(canvas, 0, 0);
  Object.assign(paint, { globalCompositeOperation: 'source-in', fillStyle: 'white' }).fillRect(0, 0, width, height);
  const context = contextOf(canvas);
  const reach = Math.max(width, height) / 45;
  context.globalCompositeOperation = 'destination-over';
  for (let step = 0; step < 24; step++) {
    const distance = step % 3 ? reach : reach / 2;
    context.drawImage(shape, distance * Math.cos((step * Math.PI) / 12), distance * Math.sin((step * Math.PI) / 12));
  }
  context.globalCompositeOperation = 'source-over';
}

export class Cropper {
  source = make('canvas');
  /** Where the source's centre is from the frame's, in the frame's widths. */
  x = 0;
  y = 0;
  /** How many times its size has been doubled, from the size at which it just fits. */
  zoom = 0;
  quarterTurns = 0;
  isMirrored = false;
  isRound = false;
  /** 0 leaves the background. */
  strength = 0;
  /** @type {Map<number, {x: number, y: number}>} */
  fingers = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} moved
   */
  constructor(canvas, moved) {
    this.canvas = canvas;
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener('lostpointercapture', (event) => this.fingers.delete(event.pointerId));
    canvas.addEventListener('pointermove', (event) => this.follow(event) && moved());
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoomTo(this.zoom - Math.sign(event.deltaY) / 8);
      moved();
    });
    canvas.addEventListener('keydown', (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (step) {
        event.preventDefault();
        this.x += step[0] / 40;
        this.y += step[1] / 40;
        moved();
      }
    });
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Whether it moved the picture.
   */
  follow(event) {
    const before = this.fingers.get(event.pointerId);
    if (!before) {
      return false;
    }
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.fingers.values()].find((finger) => finger !== before);
    this.fingers.set(event.pointerId, now);
    this.x += (now.x - before.x) / this.canvas.clientWidth / this.fingers.size;
    this.y += (now.y - before.y) / this.canvas.clientWidth / this.fingers.size;
    if (other) {
      const apart = (/** @type {typeof now} */ finger) => Math.hypot(finger.x - other.x, finger.y - other.y) + 1;
      this.zoomTo(this.zoom + Math.log2(apart(now) / apart(before)));
    }
    return true;
  }

  /** @param {number} zoom */
  zoomTo(zoom) {
    const growth = 2 ** (Math.max(-1, Math.min(4, zoom)) - this.zoom);
    this.zoom += Math.log2(growth);
    this.x *= growth;
    this.y *= growth;
  }

  /**
   * @param {HTMLCanvasElement} source
   * @param {boolean} fills Whether it starts by filling the frame, rather than fitting in it.
   */
  begin(source, fills) {
    const shapes = (source.width / source.height) * (this.canvas.height / this.canvas.width);
    Object.assign(this, { source, x: 0, y: 0, zoom: fills ? Math.abs(Math.log2(shapes)) + 0.01 : 0, quarterTurns: 0, isMirrored: false, isRound: false, strength: 0 });
  }

  /** Moves in on whatever is left once the background has gone. */
  centreOnSubject() {
    const { width, height } = this.canvas;
    const subject = subjectOf(this.draw(this.canvas));
    this.x -= (subject.x + (subject.width - width) / 2) / width;
    this.y -= (subject.y + (subject.height - height) / 2) / width;
    this.zoomTo(this.zoom + Math.log2(0.93 * Math.min(width / subject.width, height / subject.height)));
  }

  /**
   * @param {HTMLCanvasElement} canvas Of the frame's shape, and any size.
   * @returns {ImageData}
   */
  draw(canvas) {
    const { width, height } = canvas;
    const context = contextOf(canvas);
    const scale = 2 ** this.zoom * Math.min(width / this.source.width, height / this.source.height);
    context.clearRect(0, 0, width, height);
    context.save();
    if (this.isRound) {
      context.beginPath();
      context.arc(width / 2, height / 2, Math.min(width, height) / 2, 0, 2 * Math.PI);
      context.clip();
    }
    context.translate(width / 2 + this.x * width, height / 2 + this.y * width);
    context.scale(this.isMirrored ? -scale : scale, scale);
    context.rotate((this.quarterTurns * Math.PI) / 2);
    context.imageSmoothingQuality = 'high';
    context.drawImage(this.source, -this.source.width / 2, -this.source.height / 2);
    context.restore();
    const image = context.getImageData(0, 0, width, height);
    if (this.strength > 0) {
      clearBackground(image, this.strength);
      context.putImageData(image, 0, 0);
      addStickerEdge(canvas);
    }
    return image;
  }
}
