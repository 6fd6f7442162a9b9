import { checkCost, checkGame } from "../../src/game/game.js";
import { Stretch } from "../../src/game/stretch.js";
import { outcome } from "./games.js";

export const stretchOf = (game) => new Stretch(checkGame(game, () => {}));

/** All that a kernel says of a game when it is called directly, with no meter. */
export function ask(kernel, game) {
  const stretch = stretchOf(game);
  const host = { checkpoint() {} };
  const checked = (cost) => checkCost(stretch.game, cost);
  return {
    cost: outcome(() => checked(kernel.cost(stretch, host))),
    prefixes: outcome(() => Array.from(kernel.prefixes(stretch, host), checked)),
    solution: outcome(() => {
      const { cost, position } = kernel.solve(stretch, host);
      return { cost: checked(cost), position };
    }),
  };
}
