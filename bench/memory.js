// @ts-check
// Plays an hour of game time with 200 restarts, as fast as it can, and prints the size of wasm memory on the way.

import { launch } from '../e2e/browser.js';
import { Game, installClock } from '../e2e/game.js';
import { startHost } from '../e2e/hosts.js';
import { report } from './report.js';

/** Runs in the page. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    Object.assign(window, { memory: result.instance.exports.mem });
    return result;
  };
}

const [browser, host] = [await launch(['--disable-frame-rate-limit']), await startHost('native')];
const game = new Game(await browser.newPage({ viewport: { width: 160, height: 90 }, serviceWorkers: 'block' }));
await game.page.addInitScript(installClock);
await game.page.addInitScript(watchMemory);
await game.page.goto(host.url);
await game.loaded();
await game.play();

const cdp = await game.page.context().newCDPSession(game.page);
for (let run = 1; run <= 200; run++) {
  for (let turn = 0; turn < 6; turn++) {
    await game.steer(run + 2 * turn);
    await game.advance(3);
  }
  if ((await game.screen()) === 'playing') await game.page.keyboard.press('Escape');
  await game.page.keyboard.press('KeyR');
  if (run % 40 > 0) continue;
  await cdp.send('HeapProfiler.collectGarbage');
  report(
    `after ${(run * 18) / 60} minutes and ${run} restarts: wasm memory`,
    Number(await game.page.evaluate('memory.buffer.byteLength')) / 1e6,
    'MB',
    { most: 128 },
  );
  report('  JavaScript heap', (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6, 'MB');
}
await Promise.all([browser.close(), host.close()]);
