// The page's language. Each text stands in both languages where it is used.

/** @returns {import("./types.js").Language} */
export function language() {
  return document.documentElement.lang === "ru" ? "ru" : "en";
}

/** @type {(english: string, russian: string) => string} */
export const t = (english, russian) => (language() === "ru" ? russian : english);

const formats = { en: new Intl.NumberFormat("en"), ru: new Intl.NumberFormat("ru") };
const plurals = { en: new Intl.PluralRules("en"), ru: new Intl.PluralRules("ru") };

/** @type {(n: number | bigint) => string} */
export const digits = (n) => formats[language()].format(n);

/**
 * Returns a number with its noun. The forms are for 1 and 2 in English, and for 1, 2 and 5 in Russian.
 * @type {(n: number | bigint, english: string, russian: string) => string}
 */
export function count(n, english, russian) {
  const forms = t(english, russian).split("|");
  const last = BigInt(n) > 1000n ? 1000n + (BigInt(n) % 1000n) : n; // all that the form depends on
  const form = plurals[language()].select(Number(last));
  return `${digits(n)} ${forms[form === "one" ? 0 : form === "many" ? 2 : 1]}`;
}

/** @param {number} n */
export const words = (n) => count(n, "word|words", "слово|слова|слов");

/** @param {number} n */
export const points = (n) => count(n, "point|points", "очко|очка|очков");

/**
 * Returns the language whose letters a text has, unless it has both or neither.
 * @type {(text: string) => import("./types.js").Language | undefined}
 */
export function scriptOf(text) {
  const latin = /[a-z]/i.test(text), cyrillic = /\p{Script=Cyrillic}/u.test(text);
  return latin === cyrillic ? undefined : latin ? "en" : "ru";
}
