// Draws the arcade with the processor, on a 2D canvas, where WebGL would only be emulated or is turned off.
// It is the page's half of src/platform/canvas_web.c.
import { element } from './element.js';

const STACK_BYTES = 64 * 1024;
/** In bytes: an SDL_Rect, which is four integers. */
const RECT_SIZE = 16;

/** @returns {'gpu' | 'emulated' | 'none'} What this browser's WebGL runs on. */
export function findWebGl() {
  const open = (/** @type {boolean} */ mustBeFast) => document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: mustBeFast, depth: false });
  const context = open(true);
  if (!context) {
    return open(false) ? 'emulated' : 'none';
  }
  const name = context.getParameter(context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  return /llvmpipe|softpipe|SwiftShader|Software|Basic Render/.test(name) ? 'emulated' : 'gpu';
}

export class Painter {
  canvas = /** @type {HTMLCanvasElement} */ (element('picture'));
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', { alpha: false }));

  /**
   * @param {WebAssembly.Module} module painter.wasm.
   * @param {WebAssembly.Memory} memory The program's.
   * @param {(bytes: number) => number} allocate In that memory.
   * @returns {Promise<Painter>}
   */
  static async open(module, memory, allocate) {
    const stackTop = new WebAssembly.Global({ value: 'i32', mutable: true }, (allocate(STACK_BYTES) + STACK_BYTES) & ~15);
    const { exports } = await WebAssembly.instantiate(module, { env: { memory, __stack_pointer: stackTop } });
    return new Painter(/** @type {Record<string, (...numbers: number[]) => void>} */ (exports), memory);
  }

  /**
   * @param {Record<string, (...numbers: number[]) => void>} exports Those of src/engine/software/paint.h.
   * @param {WebAssembly.Memory} memory
   */
  constructor(exports, memory) {
    this.paint = exports.paint_box;
    this.paintAsBytes = exports.paint_as_bytes;
    this.memory = memory;
  }

  /**
   * @param {{pixels: number, spare: number, width: number, height: number}} surface Its first two are addresses.
   * @param {number} parts The address of the rectangles that have changed.
   * @param {number} count
   */
  show({ pixels, spare, width, height }, parts, count) {
    if (this.canvas.hidden) {
      Object.assign(this.canvas, { width, height, hidden: false });
    }
    const image = new ImageData(new Uint8ClampedArray(this.memory.buffer, spare, 4 * width * height), width, height);
    for (let part = parts; part < parts + count * RECT_SIZE; part += RECT_SIZE) {
      const [x, y, w, h] = new Int32Array(this.memory.buffer, part, 4);
      this.paintAsBytes(pixels, width, part, spare);
      this.context.putImageData(image, 0, 0, x, y, w, h);
    }
  }

  /** The surface has gone, and another may come with another size. */
  hide() {
    Object.assign(this.canvas, { width: 0, hidden: true });
  }
}
