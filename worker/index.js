// Sends /api/* to one Durable Object, which keeps the Go leaderboard running. A plain Worker would have to start Go
// for every request, which takes nearly all of the Free plan's 10 ms.
import { DurableObject } from 'cloudflare:workers';
import { startGo } from './go.js';
import { enterRoom } from './rooms.js';

export { Lobby, Room } from './rooms.js';

const MAX_DRAINED_BYTES = 4 << 20;

/**
 * Discards what the handler leaves of a body, because workerd breaks the connection, refusal and all, if the response
 * comes during the upload. Doing this in Go would fill its memory with garbage.
 * @param {Request} request
 * @param {(request: Request) => Promise<Response>} handle
 */
async function withBodyDrained(request, handle) {
  if (!request.body) return handle(request);
  const reader = request.body.getReader();
  /** @param {ReadableStreamDefaultController} controller */
  const pull = async (controller) => {
    const { done, value } = await reader.read();
    if (done) controller.close();
    else controller.enqueue(value);
  };
  const response = await handle(new Request(request, { body: new ReadableStream({ pull }, { highWaterMark: 0 }) }));
  for (let drained = 0; drained < MAX_DRAINED_BYTES; ) {
    const { value } = await reader.read().catch(() => ({ value: undefined })); // the client has gone
    if (!value) break;
    drained += value.byteLength;
  }
  return response;
}

/** @extends {DurableObject<Env>} */
export class Leaderboard extends DurableObject {
  /** @type {ReturnType<typeof startGo> | undefined} */
  #running;

  /** @param {Request} request */
  async fetch(request) {
    this.#running ??= startGo(this.env);
    const running = this.#running;
    let replace = true;
    try {
      const instance = await running;
      const response = await withBodyDrained(request, instance.handle);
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
      if (request.headers.get('Upgrade')?.toLowerCase() === 'websocket') return await enterRoom(request, env);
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
