// The browser's storage, which may be full or blocked.

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {"full" | "blocked"} Failure */

/** Starts every name, as one host may have the page in several folders. */
export const storagePrefix = `lexbake ${new URL(".", location.href)} `;

/** @type {(error: unknown) => Failure} */
export const failureOf = (error) => (error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");

/**
 * Returns what is stored under a name, unless it is missing or cannot be read.
 * @type {<T extends object>(area: Area, name: string) => T | undefined}
 */
export function load(area, name) {
  try {
    return JSON.parse(window[area].getItem(storagePrefix + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores a value under a name or, with no value, removes the name.
 * @type {(area: Area, name: string, value?: object) => Failure | undefined}
 */
export function store(area, name, value) {
  try {
    if (value) window[area].setItem(storagePrefix + name, JSON.stringify(value));
    else window[area].removeItem(storagePrefix + name);
    return undefined;
  } catch (error) {
    return failureOf(error);
  }
}

/**
 * Returns the names in localStorage that start with a text.
 * @param {string} start
 */
export function storedNames(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix + start)).map((key) => key.slice(storagePrefix.length));
  } catch {
    return [];
  }
}
