// The module that Emscripten builds, as far as page.js uses it.
export interface Program {
  callMain(commandLine: string[]): void;
  SDL3?: { audioContext?: AudioContext };
}

export default function createRecreativa(settings: object): Promise<Program>;
