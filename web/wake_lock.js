// Keeps the screen awake while there is something to watch, since a pad or a friend's turn touches nothing.

export class WakeLock {
  isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  held;

  constructor() {
    // A browser takes the lock back from a hidden page, and Safari grants it only soon after a tap.
    document.addEventListener('visibilitychange', () => this.want(this.isWanted));
    window.addEventListener('pointerup', () => this.isWanted && this.held?.then((lock) => lock || this.want(this.isWanted)), { capture: true });
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    this.isWanted = isWanted;
    this.held?.then((lock) => lock?.release());
    this.held = isWanted && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  }
}
