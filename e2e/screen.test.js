import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { alone, open, phone, small } from './game.js';
import { eventually, root, startHost, startStatic } from './hosts.js';

const browser = await launchUnoptimised();
const [host, site] = [await startHost('native'), await startStatic()];
after(() => Promise.all([browser.close(), host.close(), site.close()]));

/** Goes through every screen, and calls visit on each. */
async function tour(game, visit) {
  const to = async (screen, ...buttons) => {
    for (const button of buttons) await game.press(button);
    await game.reaches(screen);
    await visit(screen);
  };
  await to('start');
  await to('practice', 'Practice');
  await to('skins', 'Back', 'Sprout');
  await to('joining', 'Back', 'Join');
  await to('room', 'Back', 'Invite friends');
  await game.press('Leave the room');
  await game.play();
  await game.advance(1);
  await to('playing');
  await to('paused', 'Pause');
  await to('settings', 'Settings');
  await game.hold(false);
  await to('result', 'Back', 'End run');
  await game.submit('Wwwwwwwwwwwwwwww');
  await game.sees('Ranked as');
  await to('result');
  await to('watching', 'Keep watching');
  await to('leaderboard', 'Back', 'Leaderboard');
  await to('progress', 'Back', 'Menu', 'Progress');
  await to('runs', 'Back', 'Replays');
  await game.page.getByRole('button', { name: /^Watch the run/ }).click();
  await to('replay');
}

const still = { reducedMotion: 'reduce' };

test('axe-core finds nothing serious on any screen', async (t) => {
  const game = await open(t, browser, host.url, { device: { ...small, ...still } });
  await game.page.evaluate(readFileSync(`${root}/node_modules/axe-core/axe.min.js`, 'utf8'));
  await tour(game, async (screen) => {
    const { violations } = await game.page.evaluate(() => axe.run());
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${screen}: ${id}: ${nodes.map((node) => node.html)}`),
      [],
    );
  });
});

/** Runs in the page: the controls that are cut off at the side, covered, or too small for their text. */
function misplacedControls() {
  const shown = [...document.querySelectorAll('button, input')].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  return shown.flatMap((control) => {
    control.scrollIntoView({ block: 'nearest' });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const inside = left >= 0 && right <= innerWidth && top >= -1 && bottom <= innerHeight + 1;
    const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const reached = control.contains(above) || getComputedStyle(control).pointerEvents === 'none';
    const fits = control.matches('input') || control.scrollWidth <= control.clientWidth + 1;
    return inside && reached && fits ? [] : [control.outerHTML];
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test(`every control can be reached at ${viewport.width}×${viewport.height}`, async (t) => {
    const game = await open(t, browser, host.url, { device: { ...phone, ...still, viewport } });
    await tour(game, async (screen) => assert.deepEqual(await game.page.evaluate(misplacedControls), [], screen));
  });
}

test('the menus work by keyboard alone, and the language can be switched', async (t) => {
  const game = await open(t, browser, site.url);
  const { keyboard } = game.page;
  const tabTo = async (control) => {
    await eventually(async () => {
      await keyboard.press('Tab');
      return control.evaluate((element) => element === document.activeElement);
    });
  };
  await tabTo(game.button('Settings'));
  await keyboard.press('Enter');
  await tabTo(game.page.getByRole('group', { name: 'Language' }).getByRole('radio', { name: 'Auto' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await game.sees('설정');
  await keyboard.press('Escape');
  await game.reload();
  assert.equal(await game.page.getAttribute('html', 'lang'), 'ko');
  await tabTo(game.button('플레이'));
  await keyboard.press('Space');
  await game.reaches('playing');
});

test('every screen is sharp and undistorted, and none sees more of the arena', async (t) => {
  const game = await open(t, browser, `${site.url}?quality=high`, { settings: { ...alone, practiceLength: 10 } });
  await game.practise();
  const cdp = await game.page.context().newCDPSession(game.page);
  const areas = [];
  for (const [width, height, deviceScaleFactor] of [
    [1280, 720, 1],
    [320, 568, 2],
    [844, 390, 3],
    [1024, 576, 1.25], // zoomed in
    [1024, 576, 1], // moved to another monitor
    [5120, 2880, 0.25],
    [3840, 2160, 1],
    [3000, 500, 1],
  ]) {
    await cdp.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
    const pixels = [width, height].map((side) => Math.round(side * deviceScaleFactor));
    const canvasPixels = () =>
      game.page.locator('body > canvas').evaluate((canvas) => String([canvas.width, canvas.height]));
    await eventually(async () => (await canvasPixels()) === String(pixels), `the canvas is ${pixels}`);
    const { sightWidth, sightHeight } = await game.advance(0.001);
    assert.ok(Math.abs(sightWidth / sightHeight / (width / height) - 1) < 0.01, `${width}×${height} is distorted`);
    assert.ok(Math.max(sightWidth, sightHeight) < 1600);
    areas.push(sightWidth * sightHeight);
  }
  const ribbon = areas.pop();
  assert.ok(Math.max(...areas) / Math.min(...areas) < 1.02 && ribbon < areas[0], String(areas));
});

test('the HUD keeps clear of a notch', async (t) => {
  const game = await open(t, browser, site.url, { device: { ...phone, viewport: { width: 844, height: 390 } } });
  const cdp = await game.page.context().newCDPSession(game.page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59, bottom: 21 } });
  await game.play();
  for (const id of ['#own', '#ranking', '#minimap', '#boost']) {
    const { x, y, width, height } = await game.page.locator(id).boundingBox();
    assert.ok(x >= 59 && x + width <= 844 - 59 && y + height <= 390 - 21, id);
  }
});

test('Auto lowers the resolution on a throttled processor', async (t) => {
  const game = await open(t, browser, site.url, { device: { ...phone, deviceScaleFactor: 3 }, drawn: true });
  const cdp = await game.page.context().newCDPSession(game.page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 40 });
  await game.until(({ plain, canvasWidth }) => plain && canvasWidth < 600);
});

/** Runs in the page: puts a meter in front of the speakers. */
function tapAudio() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    const meter = new AnalyserNode(this.context, { fftSize: 4096 });
    connect.call(this, meter);
    window.audio = this.context;
    window.loudness = () => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
    return connect.call(this, target);
  };
}

test('sound starts on a gesture, comes back after an interruption, and stops while hidden', async (t) => {
  const game = await open(t, browser, site.url, {
    settings: alone,
    before: (context) => context.addInitScript(tapAudio),
  });
  const audible = () => game.page.waitForFunction(() => window.audio?.state === 'running' && loudness() > 0.001);
  await game.practise();
  await audible();
  await game.page.evaluate(() => audio.suspend());
  await game.page.mouse.click(300, 300);
  await audible();

  const { tick } = await game.inspect();
  await game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await game.reaches('paused');
  await game.page.waitForFunction(() => loudness() === 0);
  await game.page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
    clock.now += 600_000;
  });
  await audible();
  assert.equal((await game.advance(0.2)).tick, tick);
});

const noWebGL = () => {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return type === 'webgl2' ? null : getContext.call(this, type, options);
  };
};

for (const [fault, message, script, edit] of [
  ['no WebGL 2', 'no WebGL 2', noWebGL],
  ['no WebAssembly', 'no WebAssembly', () => delete window.WebAssembly],
  ['a missing game.wasm', 'could not be downloaded', null, () => null],
  ['a game.wasm cut short', 'cut short', null, (wasm) => wasm.subarray(0, 3_000_000)],
]) {
  test(`${fault} gets a message that names it`, async (t) => {
    site.edits['game.wasm'] = edit;
    const game = await open(t, browser, site.url, {
      errors: /./,
      before: (context) => script && context.addInitScript(script),
    });
    await game.sees(message);
    site.edits = {};
    if (!edit) return;
    await game.press('Try again');
    await game.reaches('start');
  });
}
