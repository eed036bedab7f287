// Shows the start screen in the player's language, and loads game.wasm. The game itself is Go.

import { prepareForEngine } from './engine.js';
import { keepRelease, takeUpdate } from './updates.js';

const root = document.documentElement;
const intentKey = 'slitherbloom.intent';

/** @type {Record<string, Record<string, string>>} */
let strings = {};
/** The run that the player asked for before the game was ready. */
let intent = quietly(() => sessionStorage.getItem(intentKey)) ?? '';
quietly(() => sessionStorage.removeItem(intentKey));

/**
 * Storage throws when it is blocked, and the page must load all the same.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} key */
const text = (key) => strings[key][root.lang];

/**
 * Fills in the page's fixed text.
 * @param {string} choice a language, or '' for the browser's
 * @returns {string} the language used
 */
function translate(choice) {
  const offered = Object.keys(strings['start.play']);
  const wanted = [choice, ...navigator.languages].map((tag) => tag.toLowerCase().split('-')[0]);
  root.lang = wanted.find((language) => offered.includes(language)) ?? 'en';
  for (const node of document.querySelectorAll('[data-text], [data-label]')) {
    const { text: content, label, placeholder } = /** @type {HTMLElement} */ (node).dataset;
    if (content) node.textContent = text(content);
    if (label) node.setAttribute('aria-label', text(label));
    if (label && node.matches('button')) node.setAttribute('title', text(label));
    if (placeholder) node.setAttribute('placeholder', text(placeholder));
  }
  return root.lang;
}

/** @param {string} key the cause; the first one stands */
function fail(key) {
  if (root.dataset.screen === 'failed') return;
  if (strings[key]) element('failure').textContent = text(key);
  root.dataset.screen = 'failed';
}

/** @param {number} share */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (element('progress-bar')).value = share;
  const key = intent ? 'loading.starting' : 'loading.progress';
  if (strings[key]) element('loading-note').textContent = text(key).replace('{0}', String(Math.floor(100 * share)));
}

/**
 * Streams game.wasm into the compiler, under the right type whatever a static host calls it.
 * @param {Go} go
 */
async function download(go) {
  const response = await fetch(`game.wasm?release=${release.id}`);
  if (!response.ok || !response.body) throw new Error(`game.wasm: status ${response.status}`);
  let received = 0;
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        showProgress(Math.min(1, received / release.wasmBytes));
        stream.enqueue(chunk);
      },
      flush() {
        if (received !== release.wasmBytes) throw new RangeError('game.wasm is cut short, or from another release');
      },
    }),
  );
  try {
    const typed = new Response(counted, { headers: { 'Content-Type': 'application/wasm' } });
    return (await WebAssembly.instantiateStreaming(typed, go.importObject)).instance;
  } catch (cause) {
    throw new RangeError('game.wasm is damaged', { cause });
  }
}

/**
 * Reloads into a release that is waiting, to start the run there.
 * @param {string} wanted
 * @returns {boolean} whether the page is on its way
 */
function upgrade(wanted) {
  const leaving = takeUpdate();
  if (leaving) quietly(() => sessionStorage.setItem(intentKey, wanted));
  return leaving;
}

function ready() {
  // Not before now, or it would download game.wasm a second time. Plain http has no service workers, and plays without.
  keepRelease().catch(() => {});
  return intent;
}

async function loadStrings() {
  const source = await (await fetch('strings.json')).text();
  strings = JSON.parse(source);
  translate(quietly(() => String(JSON.parse(localStorage['slitherbloom.profile']).settings.language)) ?? '');
  root.dataset.translated = '';
  return source;
}

async function load() {
  const stringsLoaded = loadStrings();
  let cause = 'failed.wasm';
  try {
    // The newest features that the game cannot do without: Safari 16, Chrome 103 and Firefox 102.
    if (!WebAssembly.instantiateStreaming || !AbortSignal.timeout || !window.TransformStream) {
      throw new Error('the browser is too old');
    }
    prepareForEngine(() => fail('failed.webgl'));
    cause = 'failed.missing';
    const go = new Go();
    const [source, instance] = await Promise.all([stringsLoaded, download(go)]);
    Object.assign(window, { page: { strings: source, translate, ready, upgrade } });
    cause = 'failed.crashed';
    await go.run(instance);
  } catch (error) {
    console.error(error);
    if (error instanceof RangeError && cause === 'failed.missing') cause = 'failed.damaged';
  }
  await stringsLoaded.catch(() => {});
  fail(cause);
}

element('play').addEventListener('click', () => {
  if (root.dataset.screen !== 'loading') return;
  intent = 'endless';
  element('play').dataset.pressed = '';
  showProgress(/** @type {HTMLProgressElement} */ (element('progress-bar')).value);
});

// A plain reload would take the same bad files from the browser's cache.
element('retry').addEventListener('click', async () => {
  const files = ['release.js', `game.wasm?release=${self.release?.id}`, ...Object.keys(self.release?.files ?? {})];
  await Promise.allSettled(
    files.filter((file) => file !== 'game.wasm').map((file) => fetch(file, { cache: 'reload' })),
  );
  if (!upgrade('')) location.reload();
});

load();
