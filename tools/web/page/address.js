// A link to a document, as in #boggle?v=2&board=pers/latg/sine/ters&dict=en&end. No browser sends that part to a server.
//
// A link that starts with v=2 and lacks its end was cut short. Without v, it is an older link, which ends with dict, or is typed by hand.

import { stateOf } from "./document.js";
import { screens } from "./screens/all.js";

/** @import { Screen, Settings, State } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {Screen} screen
 * @property {Partial<Settings>} settings
 * @property {State} [state] is missing if the link names only a screen, or is damaged
 * @property {"damaged" | "unfinished"} [fault] an unfinished link can be read, but may have been longer
 */

/** @type {Record<keyof Settings, RegExp>} */
const validSettings = { lang: /^(en|ru|)$/, dict: /^(en|ru|own|en-own|ru-own)$/, common: /^1?$/, rude: /^(none|allow|)$/ };

/** @type {(hash: string) => Link} */
export function readAddress(hash) {
  const [name, ...query] = hash.replace(/^#/, "").split("?"), pairs = new URLSearchParams(query.join("?"));
  const named = screens.find((s) => s.name === name), screen = named ?? screens[0];
  /** @type {Partial<Settings>} */
  const settings = {};
  /** @type {State} */
  const fields = {};
  let damaged = (!named && name !== "") || (query.length > 0 && pairs.toString() === "");
  const isOlder = pairs.get("v") !== "2";
  if (!isOlder && pairs.get("end") === "") ["v", "end"].forEach((mark) => pairs.delete(mark));
  for (const [key, value] of pairs) {
    if (Object.hasOwn(validSettings, key) && validSettings[/** @type {keyof Settings} */ (key)].test(value)) {
      Object.assign(settings, { [key]: value });
    } else if (Object.hasOwn(screen.fields, key) && (screen.fields[key][1]?.test(value) ?? true)) {
      fields[key] = value;
    } else {
      damaged = true;
    }
  }
  const state = stateOf(screen, { ...(isOlder && screen.inOlderLinks), ...fields });
  try {
    decodeURIComponent(hash); // it fails on a link that is cut inside a letter
    damaged ||= screen.isWhole?.(state) === false;
  } catch {
    damaged = true;
  }
  if (damaged) return { screen, settings: {}, fault: "damaged" };
  if (Object.keys(fields).length === 0) return { screen, settings };
  // A link that says nothing of rude words leaves them as the player has chosen.
  return { screen, settings: { common: "", ...settings }, state, fault: settings.dict ? undefined : "unfinished" };
}

/** @type {(screen: Screen, state: State, settings: Settings) => string} */
export function addressOf(screen, state, { dict, common, rude }) {
  const fields = Object.entries(screen.fields).filter(([name, [blank]], i) => (i === 0 || state[name] !== blank) && !screen.unshared?.includes(name));
  const pairs = [...fields.map(([name]) => [name, state[name]]), ...(common ? [["common", common]] : []), ...(rude ? [["rude", rude]] : []), ["dict", dict]];
  return `#${screen.name}?v=2&${new URLSearchParams(pairs).toString().replaceAll("%2F", "/")}&end`;
}
