// @ts-check
// Times the game's tick, as wasm, beside bench/baseline's, and prints medians over several seeds.
// Usage: node bench/tick.mjs [--seeds 5] [--first-seed 101] [--only standard|large|growth]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/** @typedef {{ meanTickUs: number, p99TickUs: number, meanSegments: number, decisionsPerSecond: number }} Report */
/** @typedef {Record<string, number>} Scene */
/** @typedef {{ label: string, program: string[], scene: Scene }} Side */
/** @typedef {{ title: string, sides: [Side, Side], mean: number, p99?: number }} Comparison */

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'slitherbloom-tick-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const wasm = join(scratch, 'sim.wasm');
const goRoot = execFileSync('go', ['env', 'GOROOT'], { cwd: root, encoding: 'utf8' }).trim();
const game = [join(goRoot, 'lib/wasm/wasm_exec_node.js'), wasm, 'bench'];
const baseline = [join(root, 'bench/baseline/bench.mjs')];

const standard = { bots: 22, food: 7000, radius: 4000, length: 10, seconds: 300 };
const large = { bots: 500, food: 50_000, radius: 12_000, length: 300, seconds: 30 };
const tenfold = { ...standard, bots: 220, food: 70_000, radius: Math.round(standard.radius * Math.sqrt(10)) };

/**
 * @param {string} title
 * @param {Scene} scene
 * @returns {Comparison}
 */
const againstBaseline = (title, scene) => ({
  title,
  sides: [
    { label: 'game', program: game, scene },
    { label: 'baseline', program: baseline, scene },
  ],
  mean: 0.25,
  p99: 0.5,
});

/** @type {Record<string, Comparison>} */
const comparisons = {
  standard: againstBaseline('22 bots, 7,000 pellets, 300 s', standard),
  large: againstBaseline('500 bots of length 300, 50,000 pellets, radius 12,000, 30 s', large),
  growth: {
    title: '10 times the snakes and pellets at the same density, 300 s',
    sides: [
      { label: '220 bots', program: game, scene: tenfold },
      { label: '22 bots', program: game, scene: standard },
    ],
    mean: 12,
  },
};

/** @returns {{ seeds: number[], chosen: Comparison[] }} */
function readFlags() {
  const { values } = parseArgs({
    options: {
      seeds: { type: 'string', default: '5' },
      'first-seed': { type: 'string', default: '101' },
      only: { type: 'string' },
    },
  });
  if (!/^[1-9]\d{0,2}$/.test(values.seeds)) throw new Error('--seeds must be a whole number from 1 to 999');
  if (!/^\d{1,9}$/.test(values['first-seed'])) throw new Error('--first-seed must be a whole number of up to 9 digits');
  if (values.only !== undefined && !Object.hasOwn(comparisons, values.only)) {
    throw new Error(`--only must be one of ${Object.keys(comparisons).join(', ')}`);
  }
  return {
    seeds: Array.from({ length: Number(values.seeds) }, (_, i) => Number(values['first-seed']) + i),
    chosen: values.only ? [comparisons[values.only]] : Object.values(comparisons),
  };
}

/**
 * @param {Side} side
 * @param {number} seed
 * @returns {Report}
 */
function measure({ program, scene }, seed) {
  const flags = Object.entries({ ...scene, seed }).map(([name, value]) => `--${name}=${value}`);
  // Go's wasm has room for only 8 KB of arguments and environment.
  return JSON.parse(execFileSync(process.execPath, [...program, ...flags], { encoding: 'utf8', env: {} }));
}

/**
 * @param {Report[]} reports
 * @param {keyof Report} key
 */
function median(reports, key) {
  const sorted = reports.map((report) => report[key]).sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * @param {string} label
 * @param {string[]} cells
 */
function printRow(label, ...cells) {
  console.log(`  ${label.padEnd(10)}${cells.map((cell) => cell.padStart(14)).join('')}`);
}

/**
 * @param {Comparison} comparison
 * @param {number[]} seeds
 */
function compare({ title, sides, mean, p99 }, seeds) {
  /** @type {Report[][]} */
  const reports = [[], []];
  for (const seed of seeds) {
    // Each goes first in turn, so that a machine that warms up or slows down favours neither.
    for (const side of seed % 2 ? [0, 1] : [1, 0]) reports[side].push(measure(sides[side], seed));
  }
  /** @type {(keyof Report)[]} */
  const keys = ['meanTickUs', 'p99TickUs', 'meanSegments', 'decisionsPerSecond'];
  const medians = reports.map((side) => keys.map((key) => median(side, key)));
  const ratios = keys.map((_, i) => medians[0][i] / medians[1][i]);

  console.log(`\n${title}`);
  printRow('', 'mean µs', '99th µs', 'segments', 'decisions/s');
  for (const [i, { label }] of sides.entries()) printRow(label, ...medians[i].map((n, k) => n.toFixed(k < 2 ? 1 : 0)));
  printRow('ratio', ...ratios.map((ratio) => ratio.toFixed(3)));
  printRow('target', ...[mean, p99].map((most, i) => (most ? `${most} ${ratios[i] <= most ? 'met' : 'MISSED'}` : '')));
}

try {
  const { seeds, chosen } = readFlags();
  execFileSync('go', ['build', '-o', wasm, './cmd/sim'], {
    cwd: root,
    env: { ...process.env, GOOS: 'js', GOARCH: 'wasm' },
  });
  console.log(`One tick in Node ${process.version}: medians of seeds ${seeds[0]} to ${seeds.at(-1)}`);
  for (const comparison of chosen) compare(comparison, seeds);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
