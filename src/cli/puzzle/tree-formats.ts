// A tree in each format, in pieces. It may be thousands of guesses deep, so nothing here recurses.

import type { Reply, Tree } from "guesswise";
import { sideOf } from "../../rules.js";
import { showAverage, showMoney } from "../../text/numbers.js";
import type { Setup } from "./setup.js";

/** One node, with the way to it. */
interface Branch {
  readonly node: Tree;
  readonly reply: string;
  readonly parent: Branch | undefined;
  readonly id: number;
  readonly isLast: boolean;
  readonly bill: Bill | undefined;
}

/** The prices paid so far, latest first. Free guesses, which make the deepest trees, are left out. */
interface Bill {
  readonly price: number;
  readonly before: Bill | undefined;
}

export function* asText(tree: Tree, setup: Setup): Iterable<string> {
  const worst = setup.objective === "worst";
  const indents = new Map<Branch, string>();
  for (const branch of branchesOf(tree, setup)) {
    const { node, reply, parent, isLast } = branch;
    if (!parent) {
      yield `${describe(node, setup)}\n`;
      continue;
    }
    const indent = indents.get(parent) ?? "";
    if (isLast) indents.delete(parent);
    if (node.next) indents.set(branch, indent + (isLast ? "   " : "│  "));
    const mark = worst && !node.next && node.cost === tree.cost ? "  ← worst case" : "";
    yield `${indent}${isLast ? "└─" : "├─"} ${reply}, ${paidAt(branch)}: ${describe(node, setup)}${mark}\n`;
  }
  yield worst
    ? `Worst case: ${showMoney(tree.cost)}\n`
    : `Cost on average: ${showAverage(tree.cost)}\n`;
}

/** Two lines, then one for each edge. Labels hold only numbers and fixed words, so need no escaping. */
export function* asMermaid(tree: Tree, setup: Setup): Iterable<string> {
  yield "flowchart TD\n";
  for (const branch of branchesOf(tree, setup)) {
    const { node, reply, parent, id } = branch;
    const label = `"${describe(node, setup)}<br>${paidAt(branch)}"`;
    const shape = node.next ? `n${id}[${label}]` : `n${id}([${label}])`;
    yield parent ? `  n${parent.id} -->|${reply}| ${shape}\n` : `  ${shape}\n`;
  }
}

/** What `JSON.stringify` gives, where it does not overflow the stack. */
export function* asJson(tree: Tree): Iterable<string> {
  const pending = ["\n", tree];
  for (let item; (item = pending.pop());) {
    if (typeof item === "string" || !item.next) {
      yield typeof item === "string" ? item : JSON.stringify(item);
      continue;
    }
    const { next, ...fields } = item;
    const replies = Object.entries(next).flatMap(([reply, node], index) => [
      `${index ? "," : ""}"${reply}":`,
      node,
    ]);
    yield `${JSON.stringify(fields).slice(0, -1)},"next":{`;
    pending.push("}}", ...replies.reverse());
  }
}

/** Every node in reading order. */
function* branchesOf(root: Tree, { rule, priceOf }: Setup): Iterable<Branch> {
  const pending: Omit<Branch, "id">[] = [
    { node: root, reply: "", parent: undefined, isLast: true, bill: undefined },
  ];
  for (let id = 0, item; (item = pending.pop()); id++) {
    const parent: Branch = { ...item, id };
    yield parent;
    const replies = Object.entries(parent.node.next ?? {}).reverse();
    for (const [index, [reply, node]] of replies.entries()) {
      const price = priceOf(parent.node.guess!, sideOf(rule, reply as Reply)!);
      const bill = price === 0 ? parent.bill : { price, before: parent.bill };
      pending.push({ node, reply, parent, isLast: index === 0, bill });
    }
  }
}

/** Summed from the last guess back to the first, as a plan does. */
function paidAt({ bill }: Branch): string {
  let paid = 0;
  for (let link = bill; link; link = link.before) paid += link.price;
  return `paid ${showMoney(paid)}`;
}

function describe({ from, to, guess, answer, cost }: Tree, { objective }: Setup): string {
  if (answer !== undefined) return `it is ${answer}`;
  if (guess !== undefined) return `guess ${guess} of ${from}..${to}`;
  const bill =
    objective === "worst" ? `at worst ${showMoney(cost)}` : `on average ${showAverage(cost)}`;
  return `${from}..${to} is left, ${bill} in all`;
}
