// The dialog that turns a file or a photograph into one of a game's pictures.
import { element } from '../element.js';
import { hasPlainBackground } from './background.js';
import { Cropper, decodePicture } from './cropper.js';
import { button, canvasFor, closeDialog, contextOf, input, offerFile, openDialog } from './dom.js';
import { word } from './words.js';

/** @typedef {import('./bench.js').Asset} Asset */
/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('./workshop.js').Workshop} Workshop */

const USUAL_STRENGTH = 45;
/** The longest side, in pixels, of the frame on screen, of a character and of a backdrop. */
const SIDES = { frame: 440, character: 512, backdrop: 1800 };

/**
 * @param {{width: number, height: number}} shape
 * @param {number} side
 * @returns {{width: number, height: number}}
 */
function withLongestSide({ width, height }, side) {
  const scale = side / Math.max(width, height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/**
 * @param {ImageData} image
 * @returns {boolean}
 */
const isSolid = ({ data }) => data.every((byte, i) => i % 4 !== 3 || byte === 255);

/**
 * Puts the picture in the part of a backdrop that the game shows. A larger copy fills the rest.
 * @param {HTMLCanvasElement} picture
 * @param {Asset} asset
 * @param {{x: number, y: number, width: number, height: number}} shown
 * @returns {HTMLCanvasElement}
 */
function surround(picture, asset, shown) {
  const whole = canvasFor('backdrop', asset);
  const context = contextOf(whole);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, whole.width, whole.height);
  context.drawImage(picture, shown.x, shown.y, shown.width, shown.height);
  return whole;
}

/**
 * Fits the picture to an asset's shape: pixel art pixel for pixel, and vector art sharply enough for a large screen.
 * @param {HTMLCanvasElement | undefined} picture Undefined for a clear one.
 * @param {Asset} asset
 * @returns {Promise<[string, Uint8Array]>} The file's name and contents.
 */
async function encode(picture, asset) {
  const side = asset.sort === 'pixels' || !picture ? Math.max(asset.width, asset.height) : Math.max(picture.width, picture.height);
  const canvas = canvasFor('file', withLongestSide(asset, side));
  const context = contextOf(canvas);
  if (picture) {
    const scale = Math.min(canvas.width / picture.width, canvas.height / picture.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, (canvas.width - picture.width * scale) / 2, (canvas.height - picture.height * scale) / 2, picture.width * scale, picture.height * scale);
  }
  const isPhotograph = asset.sort === 'vector' && isSolid(context.getImageData(0, 0, canvas.width, canvas.height));
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => canvas.toBlob(resolve, isPhotograph ? 'image/jpeg' : 'image/png', 0.88));
  return [`${asset.stem}.${isPhotograph ? 'jpg' : 'png'}`, new Uint8Array((await file?.arrayBuffer()) ?? [])];
}

export class PictureEditor {
  /** @type {Part | undefined} */
  part;
  isBackdrop = false;
  isDrawDue = false;
  canvas = /** @type {HTMLCanvasElement} */ (element('crop'));
  cropper = new Cropper(this.canvas, () => this.redraw());

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.workshop = workshop;
    const { cropper } = this;
    offerFile('pick-picture', 'picture-file', (file) => this.take(file));
    offerFile('photograph', 'camera-file', (file) => this.take(file));
    element('photograph').hidden = !matchMedia('(pointer: coarse)').matches;
    /** @type {[string, string, () => unknown][]} */
    const tools = [
      ['zoom', 'input', () => cropper.zoomTo(input('zoom').valueAsNumber)],
      ['turn', 'click', () => (cropper.quarterTurns += cropper.isMirrored ? -1 : 1)],
      ['mirror', 'click', () => Object.assign(cropper, { isMirrored: !cropper.isMirrored, x: -cropper.x })],
      ['round', 'click', () => (cropper.isRound = !cropper.isRound)],
      ['clear', 'input', () => (cropper.strength = input('clear').checked ? input('strength').valueAsNumber : 0)],
      ['strength', 'input', () => (cropper.strength = input('strength').valueAsNumber)],
    ];
    for (const [id, type, act] of tools) {
      element(id).addEventListener(type, () => {
        act();
        this.redraw();
      });
    }
    element('picture-done').addEventListener('click', () => this.finish());
    element('picture-reset').addEventListener('click', () => this.part && confirm(word('confirm_original')) && this.conclude(workshop.restore(this.part)));
  }

  /** @param {Part} part */
  open(part) {
    const [asset] = part.assets;
    this.part = part;
    this.isBackdrop = part.isBackdrop ?? false;
    element('picture-title').textContent = part.label;
    element('picture-now').replaceChildren(this.workshop.thumbnail(asset, 'editor'));
    Object.assign(this.canvas, withLongestSide(part.shape ?? asset, SIDES.frame));
    this.canvas.style.width = `min(100%, ${(34 * this.canvas.width) / this.canvas.height}vh)`;
    this.showTools(false);
    openDialog('picture-dialog');
  }

  /** @param {boolean} shown */
  showTools(shown) {
    element('picture-fault').textContent = '';
    element('picture-tools').hidden = element('picture-done').hidden = !shown;
    element('picture-now').hidden = shown;
    element('picture-reset').hidden = shown || !this.part || !this.workshop.isChanged(this.part);
  }

  /** @param {File} file */
  async take(file) {
    let source;
    try {
      source = await decodePicture(file);
    } catch {
      element('picture-fault').textContent = word('bad_picture');
      return;
    }
    const { cropper } = this;
    cropper.begin(source, this.isBackdrop);
    input('strength').valueAsNumber = USUAL_STRENGTH;
    if (!this.isBackdrop) {
      const isCutOut = contextOf(source).getImageData(0, 0, 1, 1).data[3] < 255;
      const isOnPaper = !isCutOut && hasPlainBackground(cropper.draw(this.canvas), USUAL_STRENGTH);
      if (isCutOut || isOnPaper) {
        cropper.strength = isOnPaper ? USUAL_STRENGTH : 0;
        cropper.centreOnSubject();
      } else { // Any other photograph looks best as a medallion.
        cropper.begin(source, true);
        cropper.isRound = true;
      }
    }
    this.showTools(true);
    this.redraw();
  }

  redraw() {
    const { cropper } = this;
    input('zoom').valueAsNumber = cropper.zoom;
    input('clear').checked = cropper.strength > 0;
    input('strength').disabled = cropper.strength === 0;
    element('round').setAttribute('aria-pressed', String(cropper.isRound));
    if (!this.isDrawDue) {
      this.isDrawDue = true;
      requestAnimationFrame(() => {
        this.isDrawDue = false;
        cropper.draw(this.canvas);
      });
    }
  }

  async finish() {
    const { part } = this;
    if (!part) {
      return;
    }
    button('picture-done').disabled = true;
    const isLarge = this.isBackdrop || Math.max(part.assets[0].width, part.assets[0].height) > 400;
    const picture = canvasFor('cut-out', withLongestSide(this.canvas, isLarge ? SIDES.backdrop : SIDES.character));
    this.cropper.draw(picture);
    const { shape, inset } = part;
    const files = await Promise.all([
      ...part.assets.map((asset) => (shape && inset ? encode(surround(picture, asset, { ...shape, ...inset }), asset) : encode(picture, { ...asset, ...shape }))),
      ...part.blanks.map((asset) => encode(undefined, asset)),
    ]);
    this.conclude(this.workshop.replace(files, { sound: false }));
    button('picture-done').disabled = false;
  }

  /** @param {string} fault */
  conclude(fault) {
    element('picture-fault').textContent = fault;
    if (!fault) {
      closeDialog('picture-dialog');
    }
  }
}
