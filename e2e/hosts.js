// Starts the things that serve the page, on loopback. They need scripts/build.sh to have run.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const root = join(import.meta.dirname, '..');

/** How many seconds anything may take. It is only there to end a test that would hang. */
export const patience = Number(process.env.PATIENCE ?? 90);

/** Returns what `look` gives as soon as that is truthy. */
export async function eventually(look, what = String(look), seconds = patience) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(40)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`never came true: ${what}`);
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = net.createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

const commands = {
  native: (port, state) => ['dist/slitherbloom', '--addr', `127.0.0.1:${port}`, '--db', join(state, 'board.db')],
  worker: (port, state) => ['scripts/worker-dev.sh', String(port), state, '--var', 'SLITHERBLOOM_ROOMS:true'],
};

export const hostNames = Object.keys(commands);

/** Starts the native server or the Worker. It can be stopped and started again on the same port and database. */
export async function startHost(name) {
  const state = mkdtempSync(join(tmpdir(), 'slitherbloom-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  let child;
  const host = {
    url,
    port,
    async start() {
      const [command, ...args] = commands[name](port, state);
      let log = '';
      child = spawn(join(root, command), args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
      await eventually(async () => {
        if (child.exitCode !== null) throw new Error(`${name} stopped:\n${log}`);
        return (await fetch(`${url}api/health`).catch(() => null))?.ok;
      }, `${name} answers`);
    },
    async stop() {
      if (child.exitCode === null && child.kill()) await once(child, 'exit');
    },
    async close() {
      await host.stop();
      rmSync(state, { recursive: true, force: true });
    },
    board: async (query = '') => (await (await fetch(`${url}api/scores?${query}`)).json()).entries,
  };
  await host.start();
  return host;
}

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Serves a folder under a sub-path as the plainest static host would: no API, and the wrong type for wasm.
 * `edits` maps a file's name to a function of its contents, which returns others, or null for a 404.
 */
export async function startStatic(folder = 'web') {
  const host = { edits: {} };
  const server = http.createServer(async (request, response) => {
    const name = new URL(request.url, 'http://host').pathname.replace(/^\/games\/bloom\//, '') || 'index.html';
    let body = null;
    try {
      body = readFileSync(join(root, folder, name));
    } catch {}
    if (host.edits[name]) body = await host.edits[name](body);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(name)] ?? 'application/octet-stream' });
    response.end(body ?? 'Not found');
  });
  const port = await listen(server);
  const close = () => server.close().closeAllConnections();
  return Object.assign(host, { port, url: `http://127.0.0.1:${port}/games/bloom/`, close });
}

/** Puts a link that can be cut in front of a host. */
export async function startLink(host) {
  const sockets = new Set();
  let up = true;
  const server = net.createServer((near) => {
    if (!up) return near.destroy();
    const far = net.connect(host.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.pipe(to);
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.destroy());
    }
  });
  const port = await listen(server);
  const cut = () => {
    up = false;
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://127.0.0.1:${port}/`, cut, mend: () => (up = true), close: () => cut(server.close()) };
}
