// Starts the Go program, and keeps it running for a Durable Object.
import './build/wasm_exec.js';
import program from './build/board.wasm';

/** WebAssembly never gives memory back, so an idle instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 64 << 20;

/** @typedef {{ handle(request: Request): Promise<Response>, rooms: RoomFunctions, exited: Promise<void> }} Instance */

/**
 * Returns a function that gives the running program. No failed request replaces it, as it holds the rate limits.
 * @param {Env} env
 * @param {(instance: Instance) => void} [prepare] is called for each new instance
 */
export function keepGo(env, prepare) {
  /** @type {Promise<Instance> | undefined} */
  let running;
  const start = () => {
    const retire = () => {
      if (running === started) running = undefined;
    };
    const started = startGo(env, retire).then((instance) => {
      prepare?.(instance);
      return instance;
    });
    started.catch(retire);
    return started;
  };
  return () => (running ??= start());
}

/**
 * @param {Env} env
 * @param {() => void} retire is called when the instance has exited, or should take no more requests
 * @returns {Promise<Instance>}
 */
function startGo(env, retire) {
  return new Promise((resolve, reject) => {
    const go = new Go();
    const binding = /** @type {RoomFunctions & { handleRequest(request: Request): Promise<Response> }} */ ({});
    /** @type {Set<(reason: unknown) => void>} */
    const waiting = new Set([reject]);
    /** @param {Request} request */
    const handle = (request) =>
      new Promise((answer, fail) => {
        waiting.add(fail);
        binding
          .handleRequest(request)
          .then(answer, fail)
          .finally(() => {
            waiting.delete(fail);
            const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
            if (waiting.size === 0 && memory.buffer.byteLength > MAX_IDLE_BYTES) retire();
          });
      });
    const ready = () => {
      waiting.delete(reject);
      resolve({ handle, rooms: binding, exited });
    };
    const instance = new WebAssembly.Instance(program, { ...go.importObject, workers: { ready } });
    Object.assign(globalThis, { context: { env, binding } }); // github.com/syumai/workers reads it as Go starts
    const exited = go.run(instance).finally(() => {
      retire();
      for (const fail of waiting) fail(new Error('the Go program has exited'));
    });
  });
}
