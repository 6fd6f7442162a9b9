import { quote } from "../../../check.js";
import { type PriceList, problemAt } from "../../../text/prices/index.js";
import type { Git } from "./git.js";

/** The prices of a file whose rows start with a commit, by the commit's full name. */
export function pricesByCommit(git: Git, { prices, labels }: PriceList): Map<string, number> {
  // One line of answer for each line of input: the full name, or the input and what is wrong.
  const names = labels.map(({ text }) => `${text.replace(/\s/g, " ")}\n`).join("");
  const lookUp = ["cat-file", "--batch-check=%(objectname)"];
  const objects = git.list(lookUp, names);
  // In a step of its own, as a name such as ":/fix the parser" would swallow the suffix.
  const commits = git.list(lookUp, objects.map((object) => `${object}^{commit}\n`).join(""));

  const byCommit = new Map<string, number>();
  for (const [row, label] of labels.entries()) {
    const [commit, price] = [commits[row], prices[row]];
    if (`${objects[row]}${commit}`.includes(" ")) {
      const problem = objects[row].endsWith(" ambiguous") ? "several commits" : "no commit";
      throw problemAt(label, `${quote(label.text)} names ${problem} in this repository`);
    }
    if ((byCommit.get(commit) ?? price) !== price) {
      throw problemAt(label, `${quote(label.text)} already has the price ${byCommit.get(commit)}`);
    }
    byCommit.set(commit, price);
  }
  return byCommit;
}
