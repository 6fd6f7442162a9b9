// What the page and its worker both know: the form's fields, and the prices on offer.

export interface Settings {
  readonly n: string;
  readonly rule: string;
  readonly objective: string;
  /** A key of PRESETS, or PASTED. */
  readonly prices: string;
  readonly list: string;
  /** Which of the list's columns holds the prices, where several could. */
  readonly column: string;
}

export const DEFAULTS: Settings = {
  n: "10",
  rule: "exact",
  objective: "worst",
  prices: "classic",
  list: "",
  column: "",
};

export const FIELDS = Object.keys(DEFAULTS) as (keyof Settings)[];

export const PASTED = "pasted";

export interface Preset {
  readonly label: string;
  /** Left out for the library's default prices. One number is solved at any size. */
  readonly price?: number | ((guess: number) => number);
  readonly nondecreasing: boolean;
}

export const PRESETS = new Map<string, Preset>([
  ["classic", { label: "Guessing x costs x", nondecreasing: true }],
  ["squares", { label: "Guessing x costs x²", price: (x) => x * x, nondecreasing: true }],
  ["flat", { label: "Every guess costs 1", price: 1, nondecreasing: true }],
  [
    "cached",
    {
      label: "Builds: 12, or 1 if cached",
      price: (x) => (scatter(x) % 5 === 0 ? 1 : 12),
      nondecreasing: false,
    },
  ],
  [
    "digits",
    { label: "Scattered, from 1 to 9", price: (x) => 1 + (scatter(x) % 9), nondecreasing: false },
  ],
]);

/** Looks random, but a shared link gives the same game everywhere. */
function scatter(x: number): number {
  const mixed = Math.imul(x, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

/** An error that belongs beside one field of the page. */
export class FieldError extends Error {
  constructor(
    readonly field: keyof Settings | "guess",
    message: string,
  ) {
    super(message);
  }
}
