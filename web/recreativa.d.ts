// The module that Emscripten builds, as far as page.js uses it.
export interface Program {
  callMain(commandLine: string[]): void;
  SDL3?: { audioContext?: AudioContext };
}

declare global {
  /** The program's and the pack's sizes together. The build fills it in. */
  const DOWNLOAD_BYTES: number;
}

export default function createRecreativa(settings: object): Promise<Program>;
