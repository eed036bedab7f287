import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { alone, assertHeading, open, phone } from './game.js';
import { eventually, startStatic } from './hosts.js';

const browser = await launchUnoptimised();
const site = await startStatic();
after(() => browser.close().then(site.close));

const [east, south, west, north] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

async function practising(t, options = {}) {
  const game = await open(t, browser, site.url, { ...options, settings: { ...alone, ...options.settings } });
  await game.practise();
  return game;
}

const boosts = async (game) => (await game.advance(0.1)).boost;

test('fingers boost and let go, however they come and go', async (t) => {
  const game = await practising(t, { device: phone });
  await game.touch('touchStart', [0, 250, 500]);
  await game.touch('touchMove', [0, 250, 550]);
  await game.touch('touchStart', [0, 250, 550], [1, 120, 400]);
  assert.equal(await boosts(game), true, 'a second finger');
  await game.touch('touchEnd', [0, 250, 550]);
  assert.equal(await boosts(game), false, 'the first finger lifted');
  assertHeading(await game.advance(1), south);

  await game.touch('touchStart', [1, 120, 400], [2, 300, 500]);
  assert.equal(await boosts(game), true, 'a finger came back');
  await game.touch('touchCancel');
  assert.equal(await boosts(game), false, 'the system cancelled the touches');

  const { x, y } = await game.button('Boost').boundingBox();
  await game.touch('touchStart', [3, x + 40, y + 40]);
  assert.equal(await boosts(game), true, 'the button');
  await game.touch('touchEnd');
  assert.equal(await boosts(game), false);
  const { tick } = await game.inspect();
  await game.button('Boost').tap();
  assert.partialDeepStrictEqual(await game.advance(1 / 60), { tick: tick + 1, boost: true }); // a tap between two ticks
});

test('no gesture zooms, selects, scrolls or opens a menu in play', async (t) => {
  const game = await practising(t, { device: phone });
  const cdp = await game.page.context().newCDPSession(game.page);
  await game.page.evaluate(() => addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented)));
  const touch = { gestureSourceType: 'touch' };
  await cdp.send('Input.synthesizeTapGesture', { x: 60, y: 40, duration: 900, ...touch });
  await cdp.send('Input.synthesizeTapGesture', { x: 200, y: 400, tapCount: 2, ...touch });
  await cdp.send('Input.synthesizePinchGesture', { x: 200, y: 400, scaleFactor: 2, ...touch });
  await cdp.send('Input.synthesizeScrollGesture', { x: 100, y: 100, yDistance: 400, speed: 3000, ...touch });
  await cdp.send('Input.synthesizeScrollGesture', { x: 2, y: 400, xDistance: 300, speed: 3000, ...touch });
  await game.page.mouse.click(200, 400, { button: 'right' });
  const state = await game.page.evaluate(() => [
    visualViewport.scale,
    visualViewport.pageTop,
    String(getSelection()),
    window.menu,
  ]);
  assert.deepEqual(state, [1, 0, '', false]);
  assert.equal(await game.screen(), 'playing');
});

test('the joystick steers from its corner, for either hand', async (t) => {
  for (const [hand, x] of [
    ['right', 303],
    ['left', 87],
  ]) {
    const game = await practising(t, { device: phone, settings: { touch: 'joystick', hand } });
    await game.touch('touchStart', [0, x, 600]);
    assertHeading(await game.advance(1.2), north);
    assert.equal((await game.button('Boost').boundingBox()).x < 100, hand === 'right');
  }
});

test('a finger is followed, and steering stays true when the phone is turned', async (t) => {
  const game = await practising(t, { device: phone, settings: { touch: 'follow' } });
  await game.touch('touchStart', [0, 195, 800]);
  assertHeading(await game.advance(2.1), south, 0.1);
  await game.touch('touchEnd');
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.until(({ canvasWidth, canvasHeight }) => canvasWidth > canvasHeight);
  await game.touch('touchStart', [0, 820, 195]);
  assertHeading(await game.advance(1.5), east, 0.1);
});

test('keys keep control while the mouse jitters, in any layout', async (t) => {
  const game = await practising(t);
  const cdp = await game.page.context().newCDPSession(game.page);
  await game.page.mouse.move(600, 200);
  for (const [code, key, heading] of [
    ['KeyW', 'z', north], // AZERTY
    ['KeyA', 'ㅁ', west], // Korean
  ]) {
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    await game.page.mouse.move(603, 198 + heading);
    assertHeading(await game.advance(1.2), heading);
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  }
  await game.page.mouse.move(320, 395);
  assertHeading(await game.advance(1), south, 0.1);
});

test('boost lets go when its release was missed', async (t) => {
  const game = await practising(t);
  const cdp = await game.page.context().newCDPSession(game.page);
  await game.page.mouse.move(400, 300);
  await game.page.mouse.down();
  assert.equal(await boosts(game), true);
  await cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 410, y: 300, buttons: 0 });
  assert.equal(await boosts(game), false, 'the button was released outside the window');

  await game.page.keyboard.down('Space');
  assert.equal(await boosts(game), true);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.reaches('paused');
  await game.page.keyboard.press('KeyP');
  assert.equal((await game.advance(1.5)).boost, false, 'Alt-Tab');
});

test('a player who dies holding boost and tapping still sees the result', async (t) => {
  const game = await practising(t, { device: phone, settings: { practiceSpeed: 3 } });
  await game.page.keyboard.down('Space');
  const { x, y } = await game.inspect();
  await game.steer(Math.atan2(y, x));
  while ((await game.screen()) === 'playing') await game.advance(0.2);
  const again = await game.button('Play again').boundingBox();
  assert.ok(again.y > 700, 'Play again is under the thumb');
  for (let taps = 0; taps < 5; taps++) {
    await game.page.touchscreen.tap(again.x + 50, again.y + 20);
    await game.advance(0.2);
  }
  await game.page.keyboard.up('Space');
  assert.equal(await game.screen(), 'result');
  await game.advance(0.5);
  await game.press('Play again');
  await game.reaches('playing');
});

test('a gamepad works the menus, steers, boosts and pauses', async (t) => {
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'Pad', index: 1, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad];
  };
  const game = await open(t, browser, site.url, {
    settings: alone,
    before: (context) => context.addInitScript(plugIn),
  });
  const [accept, back, trigger, start, down, right] = [0, 1, 7, 9, 13, 15];
  const set = (button, pressed) =>
    game.page.evaluate(([i, pressed]) => (pad.buttons[i].pressed = pressed), [button, pressed]);
  const push = async (...buttons) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) await set(button, pressed).then(() => game.advance(0.02));
    }
  };
  const focused = () => game.page.evaluate(() => document.activeElement.textContent.trim());

  await game.hold();
  await push(down);
  assert.equal(await focused(), 'Play');
  await push(down, down, right, accept);
  await game.reaches('practice');
  await push(back);
  await eventually(async () => (await focused()) === 'Practice');
  await push(accept, accept);
  await game.reaches('playing');

  await game.page.evaluate(() => (pad.axes = [-0.7, -0.7, 0, 0]));
  await set(trigger, true);
  assertHeading(await game.advance(1.2), (north - west) / 2);
  assert.equal(await boosts(game), true);
  await push(start);
  await game.reaches('paused');
});
