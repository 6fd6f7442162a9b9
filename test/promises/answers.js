// Results in the form that a record keeps.

import { createHash } from "node:crypto";

/** Key order counts: trees are stored and compared as text. */
export const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

/** With every fraction in it cut to 10 digits. */
export const rounded = (value) =>
  JSON.parse(JSON.stringify(value), (key, each) =>
    typeof each === "number" && !Number.isInteger(each) ? Number(each.toPrecision(10)) : each,
  );

async function thrownBy(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was refused");
}

/** The class and the message of what `call` throws or rejects with. */
export async function refusal(call) {
  const { name, message } = await thrownBy(call);
  return { name, message };
}

export const codeOf = async (call) => (await thrownBy(call)).code;
