// Gives the browser's Back, and a phone's gesture, to the arcade while it has a screen to go back to.
// It stands on one extra entry of the history then, and steps off that at its first screen.

export class Back {
  isWanted = false;
  /** The extra entry is just ahead. Going forward to it, unlike making another, needs no tap first. */
  hasEntryAhead = false;
  /** The next change of entry is this class's own doing. */
  isMoving = false;

  /** @param {() => void} goBack */
  constructor(goBack) {
    let wasOnEntry = this.isOnEntry();
    window.addEventListener('popstate', () => {
      const hasLeft = (wasOnEntry || this.isWanted) && !this.isOnEntry();
      wasOnEntry = this.isOnEntry();
      this.hasEntryAhead = hasLeft;
      if (hasLeft && !this.isMoving) {
        goBack();
      }
      this.isMoving = false;
      this.settle();
    });
    // Going to another page drops whatever was ahead.
    window.addEventListener('pagehide', () => (this.hasEntryAhead = this.isMoving = false));
  }

  /** @returns {boolean} */
  isOnEntry() {
    return history.state === 'recreativa';
  }

  settle() {
    if (this.isMoving || this.isWanted === this.isOnEntry()) {
      return;
    }
    if (this.isWanted && !this.hasEntryAhead) {
      history.pushState('recreativa', '');
    } else {
      this.isMoving = true;
      history.go(this.isWanted ? 1 : -1);
    }
  }

  /**
   * The history of a page that the arcade is only a frame in is that page's own.
   * @param {boolean} isWanted
   */
  want(isWanted) {
    this.isWanted = isWanted && window.parent === window;
    this.settle();
  }
}
