// Plays the page as a person would. Only the clock is the test's, so that a slow machine plays the same game.

import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, patience } from './hosts.js';

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** Few pixels, for tests that are not about the picture. */
export const small = { viewport: { width: 640, height: 400 } };

/**
 * Runs in the page. The game reads the timeline once a frame: here it follows real time, or stands still until told.
 * It starts at the real time, so that it never goes back, and keeps to whole milliseconds, so that no tick is lost to
 * rounding.
 */
export function installClock() {
  const { get } = Object.getOwnPropertyDescriptor(AnimationTimeline.prototype, 'currentTime');
  const real = () => Math.round(get.call(document.timeline));
  const clock = { held: false, owed: 0, step: 100, now: real(), last: real(), moved: false };
  window.clock = clock;
  Object.defineProperty(AnimationTimeline.prototype, 'currentTime', {
    get() {
      const passed = clock.held ? Math.min(clock.owed, clock.step) : real() - clock.last;
      clock.owed = Math.max(0, clock.owed - passed);
      clock.last = real();
      clock.now += passed;
      clock.moved = passed > 0;
      return clock.now;
    },
  });
}

/**
 * Runs in the page. Software GL is most of a test's cost, so triangles are filled only for a test that asks,
 * and then a held clock fills only the frame that it stops on.
 */
function spareDrawing(drawn) {
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    if (drawn && (!clock.held || (clock.moved && clock.owed === 0))) draw.apply(this, args);
  };
}

function installProfile(settings) {
  if (origin === 'null') return; // the blank page before the first navigation
  const secret = '0123456789abcdef0123456789abcdef';
  localStorage['slitherbloom.profile'] ??= JSON.stringify({
    format: 'slitherbloom-profile',
    version: 1,
    secret,
    settings,
  });
}

/** What a page may log without being at fault: a request that the test made fail, or that a static host cannot answer. */
const expectedErrors = /Failed to load resource|WebSocket connection/;

async function photograph(t, context) {
  for (const page of context.pages()) {
    const path = join(tmpdir(), `slitherbloom-failure-${Date.now()}.png`);
    await page.screenshot({ path, timeout: 5000 }).then(() => t.diagnostic(`screenshot: ${path}`), String);
  }
}

/**
 * Opens the page in a new profile, and fails the test at its end if anything logged an error.
 * Options: device, drawn, settings, before(context), wait (false to return before the game has loaded), errors (allowed).
 */
export async function open(t, browser, url, options = {}) {
  const { device = small, drawn = false, settings, before, wait = true, errors = expectedErrors } = options;
  const context = await browser.newContext({ serviceWorkers: 'block', ...device });
  const logged = [];
  context.on('weberror', (event) => logged.push(String(event.error())));
  context.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  t.after(async () => {
    if (!t.passed) await photograph(t, context);
    await context.close();
    assert.deepEqual(
      logged.filter((text) => !errors.test(text)),
      [],
    );
  });
  context.setDefaultTimeout(1000 * patience);
  await context.addInitScript(installClock);
  await context.addInitScript(spareDrawing, drawn);
  if (settings) await context.addInitScript(installProfile, settings);
  await before?.(context);
  const game = new Game(await context.newPage());
  await game.page.goto(url, { waitUntil: 'commit' });
  if (wait) await game.loaded();
  return game;
}

export class Game {
  constructor(page) {
    this.page = page;
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  textbox = (name) => this.page.getByRole('textbox', { name, exact: true });
  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  screen = () => this.page.evaluate(() => document.documentElement.dataset.screen);
  reaches = (screen) => this.page.locator(`html[data-screen="${screen}"]`).waitFor({ state: 'attached' });
  loaded = () => this.page.locator('html:not([data-screen="loading"])').waitFor({ state: 'attached' });
  inspect = () => this.page.evaluate(() => page.inspect());
  until = (holds) => eventually(async () => holds(await this.inspect()), String(holds));

  /** Presses a button with a finger or the mouse, whichever the device has. */
  async press(name) {
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (touch ? this.button(name).tap() : this.button(name).click());
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  hold = (held = true) => this.page.evaluate((held) => Object.assign(clock, { held, owed: 0 }), held);

  /** Lets that much of the game's time pass, and then holds it. */
  advance(seconds) {
    return this.page.evaluate(async (seconds) => {
      Object.assign(clock, { held: true, owed: Math.round(1000 * seconds) });
      while (clock.owed > 0 && document.documentElement.dataset.screen !== 'failed')
        await new Promise(requestAnimationFrame);
      return page.inspect();
    }, seconds);
  }

  /** Starts a run with the clock held. */
  async play() {
    await this.hold();
    await this.press('Play');
    await this.reaches('playing');
    return this.advance(0.1);
  }

  /** Starts a practice run with the clock held. Open the page with `alone`, and nothing but the wall can end it. */
  async practise() {
    await this.hold();
    await this.press('Practice');
    await this.press('Start practice');
    await this.reaches('playing');
    return this.advance(0.1);
  }

  /** Sends a touch event with the fingers that are down, each [id, x, y]. For touchEnd, give those that lift. */
  async touch(type, ...fingers) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })) });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Points the snake in a direction, with a drag or the mouse. */
  async steer(radians) {
    const { width, height } = this.page.viewportSize();
    const [x, y] = [width / 2, height / 2];
    const to = [
      x + 0.3 * Math.min(width, height) * Math.cos(radians),
      y + 0.3 * Math.min(width, height) * Math.sin(radians),
    ];
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      await this.touch('touchStart', [9, x, y]);
      await this.touch('touchMove', [9, ...to]);
      await this.touch('touchEnd');
    } else {
      await this.page.mouse.move(...to);
    }
  }

  /** Heads for the wall until the result is up, and then lets the clock run. */
  async die() {
    while ((await this.screen()) === 'playing') {
      const { x, y, alive } = await this.inspect();
      if (alive) await this.steer(Math.atan2(y, x));
      await this.advance(1.5);
    }
    await this.reaches('result');
    await this.hold(false);
  }

  /** Ends a run from the pause screen, which is quicker than dying. */
  async quit() {
    await this.press('Pause');
    await this.press('End run');
    await this.reaches('result');
    await this.hold(false);
  }

  async submit(nickname) {
    await this.textbox('Nickname').fill(nickname);
    await this.press('Submit score');
  }

  score = async () => Number((await this.page.locator('#score').textContent()).replaceAll(',', ''));
}

export const alone = { practiceBots: 0, practiceLength: 300 };

export function assertHeading({ heading }, want, within = 0.06) {
  const off = Math.abs(Math.atan2(Math.sin(heading - want), Math.cos(heading - want)));
  assert.ok(off <= within, `the heading is ${heading.toFixed(3)}, want ${want.toFixed(3)}`);
}
