// The state in the address, as in #boggle?dict=en&board=pers/latg/sine/ters. No browser sends that part to a server.

import { scriptOf } from "./language.js";

/** @import { Language, Screen, Settings, State } from "./types.js" */

/** @typedef {{screen: Screen, settings: Settings, state: State}} Place */

/** @type {Record<keyof Settings, RegExp>} */
const validSettings = { lang: /^(en|ru|)$/, dict: /^(en|ru|own|en-own|ru-own)$/, common: /^1?$/ };

/** @type {(settings: Settings) => Language | undefined} */
export const shippedIn = ({ dict }) => (dict === "own" ? undefined : dict.startsWith("ru") ? "ru" : "en");

/** @type {(screen: Screen, fields: Partial<State>) => State} */
function stateOf(screen, fields) {
  return Object.fromEntries(Object.entries(screen.fields).map(([name, [blank]]) => [name, fields[name] ?? blank]));
}

/**
 * Returns the place with the given state, or with an example if there is none or it is in the other language.
 * @type {(screen: Screen, settings: Settings, state?: State) => Place}
 */
export function placeFor(screen, settings, state) {
  const words = shippedIn(settings);
  const script = state && scriptOf(screen.letters?.(state) ?? "");
  if (state && !(script && words && script !== words)) return { screen, settings, state };
  return { screen, settings, state: stateOf(screen, screen.example(words ?? "en")) };
}

/**
 * Reads an address. A damaged one gives an example.
 * @type {(hash: string, screens: Screen[], spoken: Language) => Place & {damaged: boolean}}
 */
export function readAddress(hash, screens, spoken) {
  const [name, ...query] = hash.replace(/^#/, "").split("?");
  const named = screens.find((s) => s.name === name), screen = named ?? screens[0];
  /** @type {Settings} */
  const settings = { lang: "", dict: "", common: "" };
  /** @type {State} */
  const fields = {};
  let damaged = !named && name !== "";
  for (const [key, value] of new URLSearchParams(query.join("?"))) {
    if (Object.hasOwn(validSettings, key) && validSettings[/** @type {keyof Settings} */ (key)].test(value)) {
      Object.assign(settings, { [key]: value });
    } else if (Object.hasOwn(screen.fields, key) && (screen.fields[key][1]?.test(value) ?? true)) {
      fields[key] = value;
    } else {
      damaged = true;
    }
  }
  const state = stateOf(screen, fields);
  try {
    decodeURIComponent(hash); // it fails on a link that is cut inside a letter
    damaged ||= screen.isWhole?.(state) === false;
  } catch {
    damaged = true;
  }
  const given = !damaged && Object.keys(fields).length > 0;
  settings.dict ||= (given && scriptOf(screen.letters?.(state) ?? "")) || settings.lang || spoken;
  return { ...(given ? { screen, settings, state } : placeFor(screen, settings)), damaged };
}

/** @param {Place} place */
export function addressOf({ screen, settings, state }) {
  const fields = Object.entries(screen.fields).filter(([name, [blank]], i) => i === 0 || state[name] !== blank);
  // The words come last: messengers take a last dot for the end of the sentence, and leave it out of the link.
  const pairs = [...fields.map(([name]) => [name, state[name]]), ...Object.entries(settings).filter(([name, value]) => value && name !== "dict"), ["dict", settings.dict]];
  return `#${screen.name}?${new URLSearchParams(pairs).toString().replaceAll("%2F", "/")}`;
}
