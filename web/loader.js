// Shows the start screen in the player's language, loads game.wasm, and keeps the release whole. The game itself is Go.

const root = document.documentElement;
const intentKey = 'slitherbloom.intent';

/** @type {Record<string, Record<string, string>>} */
let strings = {};
/** The run that the player asked for before the game was ready. */
let intent = quietly(() => sessionStorage.getItem(intentKey)) ?? '';
quietly(() => sessionStorage.removeItem(intentKey));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let superseded = false;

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

// Ebitengine asks for multisampling, stencil and alpha. The game uses none, and they halve a weak GPU's frame rate.
const getContext = HTMLCanvasElement.prototype.getContext;
Object.assign(HTMLCanvasElement.prototype, {
  /**
   * @this {HTMLCanvasElement}
   * @param {string} type
   * @param {object} [options]
   */
  getContext(type, options) {
    if (type !== 'webgl2') return getContext.call(this, type, options);
    const lean = { antialias: false, stencil: false, depth: false, alpha: false };
    const gl = /** @type {WebGL2RenderingContext | null} */ (getContext.call(this, type, lean));
    if (gl) skipScreenFill(gl);
    else fail('failed.webgl');
    return gl;
  },
});

/**
 * Ebitengine starts each frame by filling the screen with one quad, which the ground then covers.
 * That is a third of a frame's cost where fill rate is the limit, and there is no option against it.
 * @param {WebGL2RenderingContext} gl
 */
function skipScreenFill(gl) {
  const draw = gl.drawElements.bind(gl);
  gl.drawElements = (mode, count, type, offset) => {
    if (count !== 6 || offset !== 0) draw(mode, count, type, offset);
  };
}

// Ebitengine unlocks audio once, but iOS suspends it again after a call.
if (window.AudioContext) {
  const answered = new WeakSet();
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ['pointerup', 'keyup']) {
        addEventListener(gesture, () => this.state === 'running' || this.resume());
      }
    }

    // Ebitengine asks at every gesture until sound starts, but frees its callback at the first answer.
    resume() {
      const resumed = super.resume().catch(() => {}); // with no sound device, Firefox rejects as the page closes
      /** @param {() => void} callback */
      const then = (callback) => resumed.then(() => answered.has(callback) || (answered.add(callback) && callback()));
      return Object.assign(Promise.resolve(), { then });
    }
  };
}

// Ebitengine asks for gamepads on every frame. Plain http lacks the call, and in a frame that forbids it, it throws.
if (!quietly(() => navigator.getGamepads())) navigator.getGamepads = () => [];

/** Starts caching this release for offline play, and looking for the next. */
async function keepRelease() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    superseded = controlled;
    controlled = true;
  });
  registration = await workers.register('sw.js', { updateViaCache: 'none' });
  document.addEventListener('visibilitychange', () => document.hidden || registration?.update().catch(() => {}));
}

/**
 * Reloads into a release that is waiting, to start the run there.
 * @param {string} wanted
 * @returns {boolean} whether the page is on its way
 */
function upgrade(wanted) {
  const waiting = navigator.serviceWorker?.controller && registration?.waiting;
  if (!waiting && !superseded) {
    registration?.update().catch(() => {}); // for the next run
    return false;
  }
  quietly(() => sessionStorage.setItem(intentKey, wanted));
  if (waiting) {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take over');
    setTimeout(() => location.reload(), 3000); // in case a still newer release has just replaced it
  } else {
    location.reload();
  }
  return true;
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
