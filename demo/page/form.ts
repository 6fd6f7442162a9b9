// The form, kept in step with the URL.

import { DEFAULTS, FieldError, PASTED, PRESETS, type Settings } from "../settings.js";
import { byId, html, showError } from "./dom.js";

const FIELDS = Object.keys(DEFAULTS) as (keyof Settings)[];
const TYPING_MILLISECONDS = 250;
/** Browsers drop addresses not far beyond this. */
const LONGEST_URL = 1_000_000;

const form = byId<HTMLFormElement>("game");
const control = (field: keyof Settings): HTMLInputElement => byId(field);

/** Calls `onChange` now, and whenever the form or the URL names another game. */
export function watchForm(onChange: (settings: Settings) => void): void {
  const presets = [...PRESETS].map(([value, { label }]) => html("option", { value }, label));
  byId("prices").append(...presets, html("option", { value: PASTED }, "Paste your own"));

  let timer: ReturnType<typeof setTimeout>;
  function changed(): void {
    clearTimeout(timer);
    const settings = { ...DEFAULTS };
    for (const field of FIELDS) settings[field] = control(field).value;
    const pasted = settings.prices === PASTED;
    byId("list-field").hidden = !pasted;
    byId("n-field").hidden = pasted;
    writeUrl(settings, pasted ? "n" : "list");
    showFormError();
    onChange(settings);
  }
  function readUrl(): void {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const field of FIELDS) control(field).value = given.get(field) ?? DEFAULTS[field];
    changed();
  }

  form.oninput = ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(changed, target instanceof HTMLSelectElement ? 0 : TYPING_MILLISECONDS);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    changed();
  };
  addEventListener("hashchange", readUrl);
  readUrl();
}

/** Beside the field that it is about, or else under the form. No error clears them all. */
export function showFormError(error?: unknown): void {
  const place = error instanceof FieldError ? error.field : "game";
  for (const id of [...FIELDS, "game"]) showError(id, id === place ? error : undefined);
}

/** After the #, a long list of prices is never sent to a server. */
function writeUrl(settings: Settings, unused: keyof Settings): void {
  const query = new URLSearchParams({ ...settings });
  query.delete(unused);
  const fits = String(query).length <= LONGEST_URL;
  if (!fits) query.delete("list");
  byId("list-too-long").hidden = fits;
  history.replaceState(null, "", `#${query}`);
}
