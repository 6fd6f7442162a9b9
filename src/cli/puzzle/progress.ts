import type { Game, Options } from "guesswise";

const QUIET_MILLISECONDS = 300;
const CLEAR_LINE = "\r\x1b[K";

/** Calls `solver`, showing its progress on a terminal once it has taken a while. */
export function withProgress<Result>(
  solver: (game: Game, options?: Options) => Result,
  game: Game,
): Result {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return solver(game);

  const start = Date.now();
  let shown = false;
  function onProgress(fraction: number): void {
    if (Date.now() - start < QUIET_MILLISECONDS) return;
    shown = true;
    process.stderr.write(`${CLEAR_LINE}Solving: ${Math.floor(100 * fraction)}%`);
  }
  try {
    return solver(game, { onProgress });
  } finally {
    if (shown) process.stderr.write(CLEAR_LINE);
  }
}
