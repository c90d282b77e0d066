// The page's half of platform_raise_flag. A lock that ends with its tab tells whether the tab that
// raised the flag is still there. Without HTTPS there are no locks, and none is thought to be.
const NAME = 'recreativa/flag';

export class Flag {
  /** Another tab was holding it up as this one opened. */
  isAnothers = false;
  /** @type {AbortController | undefined} */
  hold;

  async look() {
    const state = await navigator.locks?.query().catch(() => undefined);
    this.isAnothers = Boolean(state?.held?.some(({ name }) => name === NAME));
  }

  /** @param {boolean} isUp */
  set(isUp) {
    this.hold?.abort();
    if (isUp) {
      const { signal } = (this.hold = new AbortController());
      const untilLowered = () => signal.aborted || new Promise((resolve) => signal.addEventListener('abort', resolve));
      navigator.locks?.request(NAME, { mode: 'shared' }, untilLowered).catch(() => {});
    }
  }
}
