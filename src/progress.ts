const MILLISECONDS_BETWEEN_REPORTS = 50;

/** Passes one call's progress to `onProgress`: not too often, never backwards, and ending at 1. */
export class Progress {
  readonly #onProgress: (fraction: number) => void;
  #reportedAt: number | undefined;
  #reported = 0;
  #start = 0;

  constructor(onProgress: (fraction: number) => void) {
    this.#onProgress = onProgress;
  }

  report(fraction: number): void {
    const now = Date.now();
    // The distance, since a clock may be set back.
    if (Math.abs(now - (this.#reportedAt ?? -Infinity)) < MILLISECONDS_BETWEEN_REPORTS) return;
    this.#reportedAt = now;
    this.#send(this.#start + fraction * (1 - this.#start));
  }

  /** Another kernel takes over: its work fills what is left of the way. */
  startOver(): void {
    this.#start = this.#reported;
  }

  finish(): void {
    if (this.#reportedAt !== undefined) this.#send(1);
  }

  #send(fraction: number): void {
    const onProgress = this.#onProgress;
    this.#reported = Math.max(this.#reported, fraction);
    onProgress(this.#reported);
  }
}
