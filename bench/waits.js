// @ts-check
// Times what a person waits for in the browser, against the release binary. Usage: node bench/waits.js

import { execFileSync } from 'node:child_process';
import { launch } from '../e2e/browser.js';
import { Game, small } from '../e2e/game.js';
import { root, startHost } from '../e2e/hosts.js';
import { median, report } from './report.js';

const [browser, host] = [await launch(), await startHost('native')];
const rounds = 5;

/**
 * Runs in the page: clicks something, and returns the milliseconds until the frame in which a condition holds.
 * @param {[string, string]} args a selector, and an expression
 */
async function clickUntil([selector, condition]) {
  const holds = /** @type {Record<string, () => boolean>} */ (/** @type {unknown} */ (window))[condition];
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  do await new Promise(requestAnimationFrame);
  while (!holds());
  return performance.now() - began;
}

/** @type {Record<string, number[]>} */
const samples = {};

/**
 * @param {Game} game
 * @param {string} what
 * @param {string} selector
 * @param {string} screen
 * @param {string} [shown] a selector that must match as well
 */
async function time(game, what, selector, screen, shown = 'body') {
  const check = `window.arrived = () => document.querySelector(${JSON.stringify(`[data-screen="${screen}"] ${shown}`)}) !== null; 0`;
  await game.page.evaluate(check);
  samples[what] ??= [];
  samples[what].push(await game.page.evaluate(clickUntil, /** @type {[string, string]} */ ([selector, 'arrived'])));
}

/** Runs in the page: presses Play as soon as it shows, and notes when that was and when the game began. */
function pressPlayAtOnce() {
  const marks = { usable: 0, playing: 0 };
  Object.assign(window, { marks });
  const look = () => {
    const play = document.getElementById('play');
    if (!marks.usable && play?.textContent && play.checkVisibility()) {
      marks.usable = performance.now();
      play.click();
    }
    if (document.documentElement?.dataset.screen === 'playing') marks.playing = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

async function timeVisits() {
  /** @type {{ usable: number, playing: number }[][]} */
  const [first, repeat] = [[], []];
  let bytes = 0;
  for (let round = 0; round < rounds; round++) {
    const fresh = await launch(); // with nothing compiled or cached
    const context = await fresh.newContext({ viewport: { width: 1280, height: 720 }, bypassCSP: true });
    await context.addInitScript(pressPlayAtOnce);
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 40,
      downloadThroughput: 10e6 / 8,
      uploadThroughput: 10e6 / 8,
    });
    for (const visits of [first, repeat]) {
      await page.goto(host.url);
      await page.waitForFunction('marks.playing');
      visits.push(await page.evaluate('marks'));
      if (visits === first)
        bytes = await page.evaluate('performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)');
      await page.waitForFunction('navigator.serviceWorker.controller');
      await page.goto('about:blank');
    }
    await fresh.close();
  }
  report('download before first play', bytes / 1e6, 'MB', { most: 2.7 });
  report('first visit at 10 Mbit/s and 40 ms: start screen usable', median(first.map((m) => m.usable)) / 1000, 's', {
    most: 0.5,
  });
  report('  playing', median(first.map((m) => m.playing)) / 1000, 's', { most: 3.5 });
  report('repeat visit: playing', median(repeat.map((m) => m.playing)) / 1000, 's', { most: 1 });
}

async function openGame() {
  const game = new Game(await browser.newPage({ ...small, serviceWorkers: 'block', bypassCSP: true }));
  await game.page.goto(host.url);
  await game.loaded();
  return game;
}

async function timeMenus() {
  const game = await openGame();
  await time(game, 'Play', '#play', 'playing');
  await game.page.waitForTimeout(2500);
  await time(game, 'pause and save', '#pause', 'paused');
  await game.press('Save and leave');
  await game.button('Continue').waitFor();
  await time(game, 'Continue', '#continue', 'playing');
  await game.press('Pause');
  await game.press('End run');
  await game.textbox('Nickname').fill('Bench');
  await time(game, 'submit a short run', '#score-form button', 'result', '#post[data-status="ranked"]');
  await time(game, 'How did I die?', '#review', 'replay');
  await game.press('Close replay');
  await time(game, 'Play again', '#result .primary', 'playing');
  await game.press('Pause');
  await game.press('Save and leave');
  await time(game, 'open the leaderboard', '#start [data-value="leaderboard"]', 'leaderboard', '#leaderboard li');
  await game.press('Back');
  await time(game, 'open the skins', '#start .preview', 'skins');
  await game.press('Back');
  await time(game, 'make a room', '[data-action="invite"]', 'room');
  await game.page.context().close();
}

/**
 * Runs in the page: drags the timeline to each tick, and returns how long each took to show.
 * @param {number[]} ticks
 */
async function seek(ticks) {
  const { page } = /** @type {any} */ (window);
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById('scrubber'));
  const times = [];
  for (const tick of ticks) {
    const began = performance.now();
    scrubber.value = String(tick);
    scrubber.dispatchEvent(new Event('input'));
    do await new Promise(requestAnimationFrame);
    while (page.inspect().tick !== tick);
    times.push(performance.now() - began);
  }
  return times;
}

async function timeReplay() {
  const buffer = execFileSync('go', ['run', './bench/longrun', '-minutes', '30'], { cwd: root });
  const game = await openGame();
  const began = performance.now();
  await game.page.locator('#recording-file').setInputFiles({ name: 'long.bloom', mimeType: '', buffer });
  await game.page.waitForFunction('document.documentElement.dataset.screen === "replay"');
  report('open a 30-minute recording', performance.now() - began, 'ms');
  await game.page.waitForFunction('document.getElementById("indexing").textContent === ""');
  report('  index it, while it plays', (performance.now() - began) / 1000, 's');
  await game.press('Pause replay');
  const times = await game.page.evaluate(
    seek,
    Array.from({ length: 60 }, (_, i) => (i * 48_271 + 899) % 108_000),
  );
  report('  seek: median of 60', median(times), 'ms');
  report('  seek: worst', Math.max(...times), 'ms', { most: 250 });
  await game.page.context().close();
}

await timeVisits();
for (let round = 0; round < rounds; round++) await timeMenus();
for (const [what, times] of Object.entries(samples)) report(what, median(times), 'ms');
await timeReplay();
await Promise.all([browser.close(), host.close()]);
