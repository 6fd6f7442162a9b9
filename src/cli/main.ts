import { minCosts } from "guesswise";

const [command, n] = process.argv.slice(2);
try {
  if (command !== "table") throw new Error("usage: guesswise table N");
  const lines = minCosts(Number(n)).map((cost, m) => `${m} ${cost}\n`);
  process.stdout.write(lines.slice(1).join(""));
} catch (error) {
  console.error(`guesswise: ${(error as Error).message}`);
  process.exitCode = 1;
}
