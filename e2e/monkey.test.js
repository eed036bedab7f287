// MONKEY_SECONDS is how long it goes on, and MONKEY_SEED is its first seed. Each round takes the next.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from './binary.js';
import { launch } from './browser.js';
import { open } from './game.js';
import { root, startLink } from './hosts.js';
import { Monkey } from './monkey.js';

const seconds = Number(process.env.MONKEY_SECONDS ?? 20);
const firstSeed = Number(process.env.MONKEY_SEED ?? 1);
assert.ok(seconds > 0 && Number.isInteger(firstSeed), 'MONKEY_SECONDS and MONKEY_SEED must be whole numbers');

const roundSeconds = 300;
const rounds = Math.ceil(seconds / roundSeconds);
const movesBetweenEscapes = 80;
const device = { viewport: { width: 480, height: 320 }, hasTouch: true, serviceWorkers: 'allow' };

const browser = await launch();
after(() => browser.close());

const visited = new Set();
let screens;

for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
  test(`the monkey of seed ${seed} breaks nothing, and can always get back to playing`, async (t) => {
    const server = await serve(t, join(root, 'dist/slitherbloom'));
    const link = await startLink(server);
    t.after(link.close);
    const game = await open(t, browser, link.url, { device, drawn: true });
    screens = await game.page.locator('.screen:not(#failed)').evaluateAll((all) => all.map(({ id }) => id));
    const printed = []; // Go prints a panic as ordinary lines
    game.page.on('console', (message) => message.type() === 'error' || printed.push(message.text()));

    const monkey = new Monkey(game, link, seed);
    try {
      for (const end = Date.now() + (1000 * seconds) / rounds; Date.now() < end;) {
        for (let i = 0; i < movesBetweenEscapes && Date.now() < end; i++) await monkey.move();
        await monkey.getBackToPlaying();
      }
      assert.doesNotMatch(server.log, /panic|level=ERROR/);
    } catch (cause) {
      throw new Error(
        [cause.message, 'Its last moves:', ...monkey.trail.slice(-30), ...printed.slice(-60)].join('\n'),
        { cause },
      );
    } finally {
      for (const screen of monkey.screens) visited.add(screen);
      t.diagnostic(`${monkey.trail.length} moves, on ${[...monkey.screens].sort().join(', ')}`);
    }
  });
}

if (rounds > 1) {
  test('the monkey has been on every screen', () => {
    assert.deepEqual(new Set(screens).difference(visited), new Set());
  });
}
