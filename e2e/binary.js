import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './hosts.js';

/** Returns a new folder outside the checkout, which is deleted when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'slitherbloom-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs a program until the test ends, and returns what it has printed so far, as `log`. */
export function background(t, command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const program = {
    log: '',
    /** Returns the first match in the log. */
    prints: (pattern, seconds) =>
      eventually(
        () => {
          if (child.exitCode !== null) throw new Error(`${command} stopped:\n${program.log}`);
          return pattern.exec(program.log);
        },
        `${command} prints ${pattern}`,
        seconds,
      ),
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (program.log += text));
  t.after(() => child.kill() && once(child, 'exit'));
  return program;
}

/** Starts a slitherbloom binary as an operator would, in an empty folder, and reads its address from what it prints. */
export async function serve(t, binary, env = process.env) {
  const compiling = 600; // a binary from go install may have to compile the page with an empty cache
  const server = background(t, binary, ['--addr', '127.0.0.1:0'], { cwd: scratch(t), env });
  const [, url, port] = await server.prints(/is at (http:\S+:(\d+)\/)/, compiling);
  return Object.assign(server, { url, port: Number(port) });
}
