// The page's side of the service worker, which keeps the page for use offline.

/**
 * Has the page's files kept, and looks for a new version. The page changes to that at once if the player has
 * not touched it. Otherwise it goes on with its own files, which stay kept, and onUpdate is called.
 * @type {(firstAnswer: Promise<void>, onUpdate: () => void) => Promise<void>}
 */
export async function keepForOffline(firstAnswer, onUpdate) {
  const workers = navigator.serviceWorker; // missing over plain HTTP
  if (!workers) return;
  let isKept = workers.controller !== null, isTouched = false;
  for (const type of ["pointerdown", "keydown", "input", "change", "click"]) addEventListener(type, () => (isTouched = true), { capture: true });
  workers.addEventListener("controllerchange", () => {
    if (isKept && isTouched) onUpdate();
    else if (isKept) location.reload();
    isKept = true;
  });
  await firstAnswer; // until then, the page's own files have the connection to themselves
  workers.controller?.postMessage("refill");
  try {
    await (await workers.register("offline.js")).update();
  } catch {
    // The host is out of reach, or the browser allows no storage. The next visit tries again.
  }
}
