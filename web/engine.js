// Adjusts the browser for what Ebitengine does and has no option against. Check each of these when upgrading it.

/** @param {() => void} noWebGL is called if the engine can get no context */
export function prepareForEngine(noWebGL) {
  giveLeanContext(noWebGL);
  putOffAudioPolling();
  keepAudioUnlocked();
  allowForNoGamepads();
}

/**
 * The engine asks for multisampling, stencil and alpha. The game uses none, and they halve a weak GPU's frame rate.
 * @param {() => void} noWebGL
 */
function giveLeanContext(noWebGL) {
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
      else noWebGL();
      return gl;
    },
  });
}

/**
 * The engine starts each frame by filling the screen with one quad, which the ground then covers.
 * That is a third of a frame's cost where fill rate is the limit.
 * @param {WebGL2RenderingContext} gl
 */
function skipScreenFill(gl) {
  const draw = gl.drawElements.bind(gl);
  gl.drawElements = (mode, count, type, offset) => {
    if (count !== 6 || offset !== 0) draw(mode, count, type, offset);
  };
}

/**
 * The engine's audio sleeps for 10 ms at a time, to update positions that the game never reads. Go runs the timers
 * that are due in every frame anyway, so waking it between frames for that one is waste. Shorter sleeps pace frames.
 */
function putOffAudioPolling() {
  const wake = setTimeout;
  Object.assign(window, {
    /** @type {typeof wake} */
    setTimeout: (run, ms = 0, ...args) => wake(run, ms > 1 && ms <= 10 ? 100 : ms, ...args),
  });
}

/** The engine unlocks audio once, but iOS suspends it again after a call. */
function keepAudioUnlocked() {
  if (!window.AudioContext) return;
  const answered = new WeakSet();
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ['pointerup', 'keyup']) {
        addEventListener(gesture, () => this.state === 'running' || this.resume());
      }
    }

    // The engine asks at every gesture until sound starts, but frees its callback at the first answer.
    resume() {
      const resumed = super.resume().catch(() => {}); // with no sound device, Firefox rejects as the page closes
      /** @param {() => void} callback */
      const then = (callback) => resumed.then(() => answered.has(callback) || (answered.add(callback) && callback()));
      return Object.assign(Promise.resolve(), { then });
    }
  };
}

/** The engine asks for gamepads on every frame. Plain http lacks the call, and in a frame that forbids it, it throws. */
function allowForNoGamepads() {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}
