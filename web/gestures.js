// Browsers allow the clipboard, file pickers, new windows and full screen only during a gesture.
// The program answers a tap on a later frame, which WebKit no longer counts as part of it. It does
// count a timer that the gesture started, for a second, so each gesture starts a few.

const DELAYS_MS = [60, 150, 400, 900];

export class Gestures {
  /** @type {(() => void)[]} */
  waiting = [];
  timersLeft = 0;

  constructor() {
    for (const type of ['pointerup', 'keydown']) {
      window.addEventListener(type, () => this.startTimers(), { capture: true });
    }
  }

  startTimers() {
    for (const delay of DELAYS_MS) {
      this.timersLeft++;
      setTimeout(() => {
        this.timersLeft--;
        this.waiting.splice(0).forEach((action) => action());
      }, delay);
    }
  }

  /**
   * Runs the action as part of the latest gesture or, if there was none, as with a pad, at once.
   * @param {() => void} action
   */
  run(action) {
    if (this.timersLeft > 0) {
      this.waiting.push(action);
    } else {
      action();
    }
  }
}
