import type { Game, Options } from "guesswise";

const QUIET_MILLISECONDS = 300;
const CLEAR_LINE = "\r\x1b[K";

const hasTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb";

/** Replaces the last line of a terminal. */
export function showStatus(text: string): void {
  if (hasTerminal()) process.stderr.write(CLEAR_LINE + text);
}

/** Calls `solver`, showing its progress on a terminal once it has taken a while. */
export function withProgress<Result>(
  solver: (game: Game, options?: Options) => Result,
  game: Game,
): Result {
  if (!hasTerminal()) return solver(game);

  const start = Date.now();
  let shown = false;
  function onProgress(fraction: number): void {
    if (Date.now() - start < QUIET_MILLISECONDS) return;
    shown = true;
    showStatus(`Solving: ${Math.floor(100 * fraction)}%`);
  }
  try {
    return solver(game, { onProgress });
  } finally {
    if (shown) showStatus("");
  }
}
