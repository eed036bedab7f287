// @ts-check
// Times frames in Chromium: the game's beside bench/baseline's, interleaved. Usage: node bench/frames.js [scene...]

import { launch } from '../e2e/browser.js';
import { desktop, phone } from '../e2e/game.js';
import { startHost, startStatic } from '../e2e/hosts.js';
import { median, quantile, report } from './report.js';

const seeds = (process.env.SEEDS ?? '101,102,103').split(',');
const seconds = 8;

/** @type {Record<string, { query: string, device: object, throttle?: number, settle?: number }>} */
const scenes = {
  standard: { query: 'skip=60&quality=high', device: desktop },
  crowd: { query: 'skip=5&bots=200&length=300&quality=high', device: desktop },
  phone: { query: 'skip=60', device: { ...phone, deviceScaleFactor: 3 }, throttle: 4, settle: 14 },
};

/**
 * Runs in the page, and returns the times between its frames.
 * @param {number} seconds
 */
async function intervals(seconds) {
  const frame = () => new Promise(requestAnimationFrame);
  const times = [await frame()];
  while (times[times.length - 1] - times[0] < 1000 * seconds) times.push(await frame());
  return times.slice(1).map((time, i) => time - times[i]);
}

/**
 * @param {string} url
 * @param {(typeof scenes)[string]} scene
 */
async function measure(url, { device, throttle = 1, settle = 3 }) {
  const context = await browser.newContext({ ...device, serviceWorkers: 'block', bypassCSP: true });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const wall = await context.newCDPSession(page);
  await wall.send('Performance.enable');
  await page.goto(url);
  await page.waitForFunction('window.world || window.page?.inspect');
  await page.keyboard.press('KeyQ'); // a gesture, which starts the sound
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  await page.evaluate(intervals, settle);

  /** @param {typeof cdp} session */
  const tasks = async (session) =>
    (await session.send('Performance.getMetrics')).metrics.find((m) => m.name === 'TaskDuration')?.value ?? NaN;
  const before = [await tasks(cdp), await tasks(wall)];
  const frames = await page.evaluate(intervals, seconds);
  // With no GPU, Chromium's main thread also waits while software GL draws a WebGL frame. Only `elapsed` has that wait.
  const [cost, elapsed] = [await tasks(cdp), await tasks(wall)].map(
    (after, i) => (1000 * (after - before[i])) / frames.length,
  );
  const width = await page.evaluate('document.querySelector("body > canvas").width');
  await context.close();
  return { cost, elapsed, frames, width: Number(width) };
}

const [browser, game, baseline] = [await launch(), await startHost('native'), await startStatic('bench/baseline')];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes)) {
  const scene = scenes[name];
  const [ours, theirs] = /** @type {Awaited<ReturnType<typeof measure>>[][]} */ ([[], []]);
  for (const seed of seeds) {
    ours.push(await measure(`${game.url}?watch&seed=${seed}&${scene.query}`, scene));
    if (!scene.throttle) theirs.push(await measure(`${baseline.url}?seed=${seed}&${scene.query}`, scene));
  }
  /** @param {typeof ours} runs */
  const rate = (runs) => median(runs.map(({ frames }) => frames.length / seconds));
  console.log(`\n${name}: ?${scene.query}, seeds ${seeds}, ${seconds} s each`);
  report("main thread's processor time, for each frame", median(ours.map((run) => run.cost)), 'ms');
  if (theirs.length > 0) {
    report("  the baseline's", median(theirs.map((run) => run.cost)), 'ms');
    report('  ratio', median(ours.map((run, i) => run.cost / theirs[i].cost)), '×', { most: 0.5 });
    report("the baseline's frame rate", rate(theirs), '/s');
  }
  report("main thread's elapsed time, for each frame", median(ours.map((run) => run.elapsed)), 'ms');
  if (theirs.length > 0) report("  the baseline's", median(theirs.map((run) => run.elapsed)), 'ms');
  const targeted = name !== 'crowd';
  report('frame rate', rate(ours), '/s', targeted ? { least: 58 } : {});
  report(
    '99th percentile of frame time',
    quantile(
      ours.flatMap((run) => run.frames),
      0.99,
    ),
    'ms',
    targeted ? { most: 26 } : {},
  );
  report('canvas width', median(ours.map((run) => run.width)), 'px');
}
await Promise.all([browser.close(), game.close(), baseline.close()]);
