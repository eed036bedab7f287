// Sends /api/* to one Durable Object, which keeps the Go leaderboard running. A plain Worker would have to start Go
// for every request, which takes nearly all of the Free plan's 10 ms.
import { DurableObject } from 'cloudflare:workers';
import './build/wasm_exec.js';
import program from './build/board.wasm';

/** WebAssembly never gives memory back, so an idle instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 64 << 20;

/** @typedef {{ handle(request: Request): Promise<Response>, worn(): boolean }} Instance */

/**
 * @param {Env} env
 * @returns {Promise<Instance>}
 */
function startGo(env) {
  return new Promise((resolve, reject) => {
    const go = new Go();
    const binding = /** @type {{ handleRequest(request: Request): Promise<Response> }} */ ({});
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
      resolve({ handle, worn: () => waiting.size === 0 && memory.buffer.byteLength > MAX_IDLE_BYTES });
    };
    const instance = new WebAssembly.Instance(program, { ...go.importObject, workers: { ready } });
    Object.assign(globalThis, { context: { env, binding } }); // github.com/syumai/workers reads it as Go starts
    go.run(instance).finally(() => {
      for (const fail of waiting) fail(new Error('the Go program has exited'));
    });
  });
}

/** @extends {DurableObject<Env>} */
export class Leaderboard extends DurableObject {
  /** @type {Promise<Instance> | undefined} */
  #running;

  /** @param {Request} request */
  async fetch(request) {
    this.#running ??= startGo(this.env);
    const running = this.#running;
    let replace = true;
    try {
      const instance = await running;
      const response = await instance.handle(request);
      replace = instance.worn();
      return response;
    } finally {
      if (replace && this.#running === running) this.#running = undefined;
    }
  }
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    if (!new URL(request.url).pathname.startsWith('/api/')) return new Response('Not found', { status: 404 });
    try {
      return await env.LEADERBOARD.getByName('leaderboard').fetch(request);
    } catch (cause) {
      console.error(cause);
      const error = { code: 'busy', message: 'the leaderboard is not running; try again later' };
      const headers = {
        'Retry-After': '10',
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Expose-Headers': 'Retry-After',
      };
      return Response.json({ error }, { status: 503, headers });
    }
  },
};
