// Starts the Go program, for a Durable Object to keep.
import './build/wasm_exec.js';
import program from './build/board.wasm';

/** WebAssembly never gives memory back, so an idle instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 64 << 20;

/** @typedef {{ handle(request: Request): Promise<Response>, worn(): boolean, rooms: RoomFunctions, exited: Promise<void> }} Instance */

/**
 * @param {Env} env
 * @returns {Promise<Instance>}
 */
export function startGo(env) {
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
          .finally(() => waiting.delete(fail));
      });
    const ready = () => {
      waiting.delete(reject);
      const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
      const worn = () => waiting.size === 0 && memory.buffer.byteLength > MAX_IDLE_BYTES;
      resolve({ handle, worn, rooms: binding, exited });
    };
    const instance = new WebAssembly.Instance(program, { ...go.importObject, workers: { ready } });
    Object.assign(globalThis, { context: { env, binding } }); // github.com/syumai/workers reads it as Go starts
    const exited = go.run(instance).finally(() => {
      for (const fail of waiting) fail(new Error('the Go program has exited'));
    });
  });
}
