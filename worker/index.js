// Sends /api/* to one Durable Object, which keeps the Go leaderboard running. A plain Worker would have to start Go
// for every request, which takes nearly all of the Free plan's 10 ms.
import { DurableObject } from 'cloudflare:workers';
import { startGo } from './go.js';
import { enterRoom } from './rooms.js';

export { Lobby, Room } from './rooms.js';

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
