const TICK_MS = 50;
/** A longer gap between two ticks is time in which we were suspended, as by Ctrl-Z. */
const LONGEST_GAP_MS = 1000;

/** A trial's time, without any in which it could not run. */
export class Stopwatch {
  /** Resolves when `limit` seconds have passed. */
  readonly expired: Promise<void>;
  #seconds = 0;
  #last = performance.now();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    limit = Infinity,
    private readonly isHeldUp = (): boolean => false,
  ) {
    this.expired = new Promise((expire) => {
      this.#timer = setInterval(() => this.#tick() >= limit && expire(), TICK_MS);
    });
  }

  stop(): number {
    clearInterval(this.#timer);
    return this.#tick();
  }

  #tick(): number {
    const now = performance.now();
    if (!this.isHeldUp()) this.#seconds += Math.min(now - this.#last, LONGEST_GAP_MS) / 1000;
    this.#last = now;
    return this.#seconds;
  }
}
