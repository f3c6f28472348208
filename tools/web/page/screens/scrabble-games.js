// The built-in games and tile sets, by the names that the solver knows.

import { select } from "../dom.js";
import { t } from "../language.js";

/** A game for one language has a letter of it. @type {Record<string, {side: number, letter: string}>} */
export const games = { scrabble: { side: 15, letter: "" }, wwf: { side: 15, letter: "a" }, super: { side: 21, letter: "a" }, erudit: { side: 15, letter: "я" } };

export const tileSets = ["en", "ru", "ru-alt", "erudit", "wwf", "super", "fr", "de", "es", "pl"];

/** @returns {Record<string, string>} */
const titles = () => ({
  scrabble: t("Scrabble", "Скрэббл"), wwf: "Words With Friends", super: "Super Scrabble", erudit: t("Erudit", "Эрудит"),
  en: t("English", "Английские"), ru: t("Russian", "Русские"), "ru-alt": t("Russian, Ч 4 and Ф 8", "Русские, Ч 4 и Ф 8"),
  fr: t("French", "Французские"), de: t("German", "Немецкие"), es: t("Spanish", "Испанские"), pl: t("Polish", "Польские"),
});

/** @type {(names: string[]) => [string, string][]} */
const options = (names) => names.map((name) => [name, titles()[name]]);

export const gameSelect = () => select(options(Object.keys(games)));

export const tileSelect = () => select([["", t("The usual ones", "Обычные")], ...options(tileSets)]);
