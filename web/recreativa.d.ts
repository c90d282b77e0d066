// The module that Emscripten builds, as far as page.js uses it.
export interface Program {
  /** Takes the link's parameters, each as "name=value". */
  callMain(parameters: string[]): void;
  _malloc(bytes: number): number;
  pauseMainLoop(): void;
  SDL3?: { audioContext?: AudioContext };
}

declare global {
  /** What boot.js, inside index.html, leaves for the rest. */
  const boot: {
    link: Map<string, string>;
    release: string;
    mod?: { name: string; response: Promise<Response>; isBuiltIn: boolean };
    /** The files that are needed before anything can be shown. */
    downloads: Record<string, Promise<Response>>;
    /** What becomes `window.recreativa`. It is here from the first screen on. */
    arcade?: object;
    /** Puts the page's own words, and its `lang`, in that language. */
    speak(code: string): void;
    /** From now on this link's language gives way to the saved one. */
    overruleLink(): void;
    /** Covers the arcade with a plain sentence and a way to try again. */
    fail(cause: 'download' | 'graphics' | 'start'): void;
    reloadOnce(): void;
  };

  interface Navigator {
    /** Chromium's alone. */
    keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
  }
}

export default function createRecreativa(settings: object): Promise<Program>;
