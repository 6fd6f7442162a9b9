// Real searches, of any size. They are planned with what "guesswise" exports, anew after each reply.

export { advise } from "./advise.js";
export { search } from "./search.js";
export type { Space, Standing, Step } from "./types.js";
