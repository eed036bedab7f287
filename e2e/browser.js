import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** Starts the Chromium on PATH, or the one that CHROMIUM names, with software GL. */
export function launch(args = []) {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}

/** For pages that live a few seconds, where optimising the wasm is half the cost and never pays back. Not for timing. */
export const launchUnoptimised = (args = []) => launch(['--js-flags=--liftoff-only', ...args]);
