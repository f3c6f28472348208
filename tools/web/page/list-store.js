// The player's own word list in the browser's storage. It is in IndexedDB, as it may be too large for localStorage.

import { failureOf, storagePrefix } from "./storage.js";

/** @import { OwnList } from "./messages.js" */

/** Bytes and not a Blob, which Safari refuses in a private window. @typedef {{bytes: ArrayBuffer, options: OwnList["options"]}} Kept */

/** Names the database, and also the cache in which an earlier release kept the list. */
const name = `${storagePrefix}list`;

/**
 * Makes one request of the database, and returns its result once that is safely stored.
 * @type {<T>(mode: IDBTransactionMode, ask: (lists: IDBObjectStore) => IDBRequest<T>) => Promise<T>}
 */
async function transact(mode, ask) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: () => reject(opening.error) }));
  const transaction = opening.result.transaction("lists", mode), request = ask(transaction.objectStore("lists"));
  opening.result.close(); // it waits for the transaction
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return request.result;
}

/** @returns {Promise<Kept | undefined>} */
async function cachedList() {
  const cached = await caches.match("own-list", { cacheName: name });
  return cached && { bytes: await cached.arrayBuffer(), options: JSON.parse(decodeURIComponent(cached.headers.get("Options") ?? "")) };
}

/** @returns {Promise<OwnList | undefined>} */
export async function keptList() {
  try {
    /** @type {Kept | undefined} */
    const kept = (await transact("readonly", (lists) => lists.get("own"))) ?? (await cachedList());
    return kept && { id: "kept", file: new Blob([kept.bytes]), options: kept.options };
  } catch {
    return undefined; // the browser allows no storage
  }
}

/**
 * Keeps a list in place of the one before or, with no list, forgets that one. If it fails, the one before stays.
 * @type {(list?: OwnList) => Promise<import("./storage.js").Failure | undefined>}
 */
export async function keepList(list) {
  try {
    const kept = list && { bytes: await list.file.arrayBuffer(), options: list.options };
    if (kept) await transact("readwrite", (lists) => lists.put(kept, "own"));
    else await transact("readwrite", (lists) => lists.delete("own"));
    await window.caches?.delete(name); // there are no caches over plain HTTP
    return undefined;
  } catch (error) {
    return list && failureOf(error);
  }
}
