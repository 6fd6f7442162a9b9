// What sections/kernels.js needs from inside the library. It bundles this file to load it.

export { checkGame } from "../build/modules/src/game/game.js";
export { Stretch } from "../build/modules/src/game/stretch.js";
export { cubic } from "../build/modules/src/kernels/cubic.js";
export { quadratic, runs } from "../build/modules/src/kernels/edges.js";
export { reach } from "../build/modules/src/kernels/reach.js";
