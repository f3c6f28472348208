// The page's language and the choice of words. What the player chooses is remembered for later visits.
// What a link or a document brings holds for this tab alone.

import { load, store } from "./storage.js";

/** @import { Language, Settings } from "./types.js" */

/** @type {Settings} */
export const settings = { lang: navigator.language.startsWith("ru") ? "ru" : "en", dict: "", common: "", rude: "", ...load("localStorage", "settings"), ...history.state?.settings };

/** @param {Partial<Settings>} patch */
export function chooseSettings(patch) {
  Object.assign(settings, patch);
  store("localStorage", "settings", { ...load("localStorage", "settings"), ...patch }); // the page reports a storage that fails when there is work to save
}

export const usesOwnList = () => settings.dict.endsWith("own");

/**
 * Returns the language of the built-in words that are in use, if any are.
 * @returns {Language | undefined}
 */
export const builtInWords = () => (settings.dict === "own" ? undefined : (settings.dict || settings.lang).startsWith("ru") ? "ru" : "en");

/**
 * Changes the built-in words, if they are in use, to those of a language.
 * @param {Language} [language]
 */
export function followLanguage(language) {
  const words = builtInWords();
  if (words) settings.dict = (language ?? words) + (usesOwnList() ? "-own" : "");
}
