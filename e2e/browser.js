import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Starts the Chromium on PATH, or the one that CHROMIUM names, with software GL. */
export function launch(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}
