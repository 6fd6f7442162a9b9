import { serve } from "./serve.mjs";

const { url } = await serve("build/demo", 8375).catch(() => serve("build/demo"));
console.log(`The playground is at ${url}`);
