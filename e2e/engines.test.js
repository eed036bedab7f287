// SCREENSHOTS may name a folder, to be filled with pictures of each engine's screens.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { engines, startEngine } from './engines.js';
import { assertHeading } from './game.js';
import { eventually, startHost } from './hosts.js';

const folder = process.env.SCREENSHOTS;
if (folder) mkdirSync(folder, { recursive: true });

/** Runs in the page: counts the colours in the frame that the game has just drawn. */
async function examineFrame() {
  await new Promise(requestAnimationFrame);
  const gl = document.querySelector('body > canvas').getContext('webgl2');
  const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { colours: new Set(new Uint32Array(pixels.buffer)).size, glError: gl.getError() };
}

/** Runs in the page: makes each kind of error, to show that none would have gone unseen. */
function misbehave() {
  const script = Object.assign(document.createElement('script'), { textContent: '0' });
  document.head.append(script);
  console.error('logged on purpose');
  setTimeout(page.translate, 0, null);
  window.Promise.resolve(null).then(page.translate);
}

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} loads, plays, dies, submits and joins a room, with no errors`, async (t) => {
    const host = await startHost('native');
    t.after(host.close);
    const game = await startEngine(t, engine);
    t.diagnostic(`${name} ${game.version}`);
    const photograph = async (screen) =>
      folder && writeFileSync(join(folder, `${name}-${screen}.png`), await game.screenshot());

    await game.visit(host.url);
    assert.equal(await game.screen(), 'start', String(await game.errors()));
    await game.sees('Invite friends');
    await photograph('start');

    await game.play();
    await game.steer(Math.PI / 2);
    assertHeading(await game.advance(0.9), Math.PI / 2, 0.15);
    await game.key('keyDown', 'a');
    assertHeading(await game.advance(0.6), Math.PI);
    await game.key('keyUp', 'a');
    const { colours, glError } = await game.page.evaluate(examineFrame);
    assert.ok(colours > 1000, `the picture has only ${colours} colours`);
    assert.equal(glError, 0);
    await photograph('play');

    await game.die();
    await game.submit('Ada');
    await game.sees('Ranked as Ada');
    const score = await game.score();
    assert.partialDeepStrictEqual(await host.board(), [{ rank: 1, nickname: 'Ada', score, verified: true }]);
    await photograph('result');

    await game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    assert.deepEqual(await game.errors(), []);
    await game.visit(host.url);
    await game.sees(`Your best: ${score}`);
    await game.press('Settings');
    await photograph('settings');
    await game.press('Back');

    await game.press('Invite friends');
    await game.reaches('room');
    await game.press('Play');
    await game.until(({ own, alive, state }) => own && alive && state === 'online');
    assert.deepEqual(await game.errors(), []);

    await game.page.evaluate(misbehave);
    for (const sign of ['blocked: inline', 'logged on purpose', 'thrown: ', 'rejected: ']) {
      await eventually(async () => String(await game.errors()).includes(sign), `the log shows ${sign}`, 15);
    }
  });
}
