// The page's side of sw.js: keeps this release for offline play, and moves to the next between runs.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let superseded = false;

const lookForUpdate = () => registration?.update().catch(() => {}); // offline, it fails

/** Starts caching this release, and looking for the next. */
export async function keepRelease() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    superseded = controlled;
    controlled = true;
  });
  registration = await workers.register('sw.js', { updateViaCache: 'none' });
  document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate());
}

/**
 * Reloads into a newer release, if one is waiting or another tab has taken it.
 * @returns {boolean} whether the page is on its way
 */
export function takeUpdate() {
  const waiting = navigator.serviceWorker?.controller && registration?.waiting;
  if (waiting) {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take over');
    setTimeout(() => location.reload(), 3000); // in case a still newer release has just replaced it
  } else if (superseded) {
    location.reload();
  } else {
    lookForUpdate(); // for the next run
  }
  return Boolean(waiting) || superseded;
}
