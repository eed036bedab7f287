// Online rooms: one Durable Object is the lobby, and each room is another. The rules of both are in Go.
import { DurableObject } from 'cloudflare:workers';
import { keepGo } from './go.js';

const RENEW_EVERY_MS = 60_000;

/** @param {Env} env */
const lobbyOf = (env) => env.LOBBY.getByName('lobby');

/** @param {(socket: WebSocket) => void} use */
function upgrade(use) {
  const { 0: client, 1: server } = new WebSocketPair();
  server.binaryType = 'arraybuffer';
  server.accept();
  use(server);
  return new Response(null, { status: 101, webSocket: client });
}

/**
 * It sleeps between calls while the rooms run on, so it stores every change.
 * @extends {DurableObject<Env>}
 */
export class Lobby extends DurableObject {
  /** @type {string | undefined} */
  #saved = this.ctx.storage.kv.get('passes');
  #go = keepGo(this.env, ({ rooms }) => this.#saved && rooms.restoreLobby(this.#saved));

  /**
   * @template T
   * @param {(rooms: RoomFunctions) => T} change
   */
  async #change(change) {
    const { rooms } = await this.#go();
    const result = change(rooms);
    const saved = rooms.saveLobby();
    if (saved !== this.#saved) this.ctx.storage.kv.put('passes', saved);
    this.#saved = saved;
    return result;
  }

  /** @type {(url: string, origin: string, address: string) => Promise<Admission>} */
  admit(url, origin, address) {
    return this.#change((rooms) => rooms.admit(url, origin, address));
  }

  /** @param {string} pass */
  release(pass) {
    return this.#change((rooms) => rooms.release(pass));
  }

  /** @param {string[]} passes */
  renew(passes) {
    return this.#change((rooms) => rooms.renew(...passes));
  }
}

/**
 * Once its last pass is given back it has no socket and no timer, so it is evicted and costs nothing.
 * @extends {DurableObject<Env>}
 */
export class Room extends DurableObject {
  // Without Go, nothing would close the sockets or give the passes back, and the object would be billed for ever.
  #go = keepGo(this.env, ({ exited }) => exited.then(() => this.ctx.abort('the Go program has exited')));
  /** @type {Set<string>} */
  #passes = new Set();
  /** @type {ReturnType<typeof setInterval> | null} */
  #renewing = null;

  /** @param {Request} request */
  async fetch(request) {
    const { code, pass } = Object.fromEntries(new URL(request.url).searchParams);
    const { rooms } = await this.#go();
    if (this.#passes.add(pass).size === 1) {
      const renew = () =>
        lobbyOf(this.env)
          .renew([...this.#passes])
          .catch(console.error);
      this.#renewing = setInterval(renew, RENEW_EVERY_MS);
    }
    return upgrade((socket) => rooms.serve(socket, code, () => this.#release(pass)));
  }

  /** @param {string} pass */
  #release(pass) {
    this.#passes.delete(pass);
    if (this.#passes.size === 0) clearInterval(this.#renewing);
    lobbyOf(this.env).release(pass).catch(console.error);
  }
}

/**
 * Takes a WebSocket request to its room, or refuses it.
 * @param {Request} request
 * @param {Env} env
 */
export async function enterRoom(request, env) {
  const header = (/** @type {string} */ name) => request.headers.get(name) ?? '';
  const { forbidden, refusal, code, pass } = await lobbyOf(env).admit(
    request.url,
    header('Origin'),
    header('CF-Connecting-IP'),
  );
  if (forbidden) return Response.json({ error: forbidden }, { status: 403 });
  if (code && pass) {
    return env.ROOM.getByName(code)
      .fetch(`https://room/?code=${code}&pass=${pass}`, { headers: { Upgrade: 'websocket' } })
      .catch(async (cause) => {
        await lobbyOf(env).release(pass); // or the client's retries would use up its address's connections
        throw cause;
      });
  }
  return upgrade((socket) => {
    socket.send(new TextEncoder().encode(refusal));
    socket.close(1000);
  });
}
