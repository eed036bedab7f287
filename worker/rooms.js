// Online rooms: one Durable Object is the lobby, and each room is another. The rules of both are in Go.
import { DurableObject } from 'cloudflare:workers';
import { startGo } from './go.js';

const RENEW_EVERY_MS = 60_000;

/**
 * Returns a function that gives a running Go program's functions, and starts it again if it has failed.
 * @param {Env} env
 * @param {(rooms: RoomFunctions) => void} [prepare]
 */
function keepGo(env, prepare) {
  /** @type {ReturnType<typeof startGo> | undefined} */
  let running;
  return async () => {
    running ??= startGo(env).then((instance) => {
      prepare?.(instance.rooms);
      instance.exited.then(() => {
        running = undefined;
      });
      return instance;
    });
    try {
      return (await running).rooms;
    } catch (cause) {
      running = undefined;
      throw cause;
    }
  };
}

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
  #go = keepGo(this.env, (rooms) => this.#saved && rooms.restoreLobby(this.#saved));

  /**
   * @template T
   * @param {(rooms: RoomFunctions) => T} change
   */
  async #change(change) {
    const rooms = await this.#go();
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
  #go = keepGo(this.env);
  /** @type {Set<string>} */
  #passes = new Set();
  /** @type {ReturnType<typeof setInterval> | null} */
  #renewing = null;

  /** @param {Request} request */
  async fetch(request) {
    const { code, pass } = Object.fromEntries(new URL(request.url).searchParams);
    const rooms = await this.#go();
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
    return env.ROOM.getByName(code).fetch(`https://room/?code=${code}&pass=${pass}`, {
      headers: { Upgrade: 'websocket' },
    });
  }
  return upgrade((socket) => {
    socket.send(new TextEncoder().encode(refusal));
    socket.close(1000);
  });
}
