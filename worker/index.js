// Sends /api/* to one Durable Object, which keeps the Go leaderboard running. A plain Worker would have to start Go
// for every request, which takes nearly all of the Free plan's 10 ms.
import { DurableObject } from 'cloudflare:workers';
import { keepGo } from './go.js';
import { enterRoom } from './rooms.js';
import { withUpload } from './upload.js';

export { Lobby, Room } from './rooms.js';

/** Go cannot make a request out of a path that has one. */
const BAD_ESCAPE = /%(?![0-9a-f]{2})/i;

/** @extends {DurableObject<Env>} */
export class Leaderboard extends DurableObject {
  #go = keepGo(this.env);

  /** @param {Request} request */
  async fetch(request) {
    return withUpload(request, (await this.#go()).handle);
  }
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith('/api/')) return new Response('Not found', { status: 404 });
    if (BAD_ESCAPE.test(pathname)) return new Response('Bad request', { status: 400 });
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
