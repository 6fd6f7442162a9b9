import { once } from "node:events";

const CHUNK_LENGTH = 65_536;

/** Writes texts as they are made, since all of them together may be too long for one string. */
export async function print(texts: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}
