import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchUnoptimised } from './browser.js';
import { open } from './game.js';
import { startStatic } from './hosts.js';

const [browser, site] = [await launchUnoptimised(), await startStatic()];
after(() => browser.close().then(site.close));

const device = { viewport: { width: 568, height: 260 }, hasTouch: true };

test('a sideways swipe in a menu stays on the page, and a short screen leaves Play uncovered', async (t) => {
  const game = await open(t, browser, site.url, { device });
  await game.press('Progress');
  await game.reaches('progress');
  await game.touch('touchStart', [0, 30, 200]);
  for (const x of [200, 400, 540]) await game.touch('touchMove', [0, x, 200]);
  await sleep(200); // a finger lifted in motion flings, and Chromium spends the next tap on stopping that
  await game.touch('touchEnd');
  await game.press('Back');
  await game.play();
  await game.press('Pause');
  await game.page.locator('#paused [data-action=home]').tap();
  await game.sees('Saved at length');
  const [corner, play] = [await game.page.locator('.corner').boundingBox(), await game.button('Play').boundingBox()];
  assert.ok(corner.y + corner.height <= play.y);
  assert.equal(game.page.url(), site.url);
});

/** Runs in the page: the sound device starts only when the test says so. */
function delaySound() {
  const started = Promise.withResolvers();
  window.startSound = started.resolve;
  AudioContext.prototype.resume = () => started.promise;
}

test('taps made while the sound device is starting log no error', async (t) => {
  const game = await open(t, browser, site.url, { device, before: (context) => context.addInitScript(delaySound) });
  await game.press('Progress');
  await game.press('Back');
  await game.page.evaluate(() => startSound());
  await game.play();
});

/** Runs in the page. A desktop has no Back gesture, so `goBack` asks the newest watcher to close, as Android would. */
function offerBackGesture() {
  let watcher;
  window.CloseWatcher = class extends CloseWatcher {
    constructor() {
      super();
      watcher = this;
    }
  };
  window.goBack = () => {
    let taken = false;
    watcher.addEventListener('close', () => (taken = true));
    watcher.requestClose();
    return taken;
  };
}

test("a phone's Back closes a menu, pauses, and leaves the page only from the start screen", async (t) => {
  const game = await open(t, browser, site.url, {
    device,
    before: (context) => context.addInitScript(offerBackGesture),
  });
  await game.play();
  assert.ok(await game.page.evaluate(() => goBack()));
  await game.press('Settings');
  await game.reaches('settings');
  for (const screen of ['paused', 'start']) {
    assert.ok(await game.page.evaluate(() => goBack()));
    assert.equal(await game.screen(), screen);
  }
  await game.sees('Saved at length');
  await game.press('Progress');
  await game.press('Back');
  await game.reaches('start');
  assert.equal(await game.page.evaluate(() => goBack()), false);
});

test('full screen that is refused for want of a gesture is explained, and then works with one', async (t) => {
  const game = await open(t, browser, site.url);
  await game.button('Full screen').evaluate(async (button) => {
    while (navigator.userActivation.isActive) await new Promise((wake) => setTimeout(wake, 200));
    button.click();
  });
  await game.sees('The browser refused');
  await game.press('Dismiss');
  await game.press('Full screen');
  await game.page.waitForFunction(() => document.fullscreenElement);
});
