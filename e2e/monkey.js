// A player who does anything at all. The seed fixes its dice; what they fall on also depends on timing.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from './hosts.js';

const keys =
  'Escape Escape Space Enter Tab Shift+Tab ArrowUp ArrowDown ArrowLeft ArrowRight Home End w a s d p r m , . - ='.split(
    ' ',
  );
const words = [
  'Ada',
  'Monkey',
  ' 지렁이왕 ',
  'José',
  '🐍🐍',
  'مرحبا',
  '<b>&"',
  '',
  ' ',
  'W'.repeat(16),
  'x'.repeat(200),
];
const sizes = [
  [320, 480],
  [480, 320],
  [360, 640],
  [568, 260],
  [640, 400],
];

/** The button that leads from each screen toward play. */
const exits = { start: '#play', result: '[data-action=again]', room: '[data-action=home]' };

/** Runs in the page: names every control that is showing. */
function listControls() {
  window.controls = [...document.querySelectorAll('main :is(button, input):not(:disabled)')].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  return controls.map(({ id, type, dataset: { action, setting, value } }) =>
    [action ?? setting ?? (id || type), /^[a-z]{1,12}$/.test(value ?? '') ? value : ''].join(' ').trim(),
  );
}

export class Monkey {
  /** What it has done, and the screens that it did it on. */
  trail = [];
  screens = new Set();
  #rolls = 0;
  #presses = new Map();
  #files = [Buffer.from(''), Buffer.from('{"format":"slitherbloom-profile"')];
  #addresses = new Set();
  #cut = false;

  /** `link` is the one that the game was opened through. */
  constructor(game, link, seed) {
    Object.assign(this, { game, page: game.page, link, seed });
    for (const query of ['', '?room=nonsense', '?replay=1', '?stats']) this.#addresses.add(link.url + query);
    const unlessGone = (work) => work.catch(() => {}); // the page may have reloaded meanwhile
    this.page.on('download', (download) => unlessGone(this.#keep(download)));
    this.page.on('filechooser', (chooser) => unlessGone(chooser.setFiles(this.#file())));
  }

  #random = () =>
    createHash('sha256')
      .update(`${this.seed} ${this.#rolls++}`)
      .digest()
      .readUInt32BE() /
    2 ** 32;
  #below = (n) => Math.floor(n * this.#random());
  #pick = (list) => list[this.#below(list.length)];

  #weighted(weights) {
    const sum = (list) => list.reduce((a, b) => a + b);
    const roll = this.#random() * sum(weights);
    return weights.findIndex((_, i) => roll < sum(weights.slice(0, i + 1)));
  }

  #somewhere() {
    const { width, height } = this.page.viewportSize();
    return [this.#below(width), this.#below(height)];
  }

  async #keep(download) {
    this.#files.push(Buffer.concat(await (await download.createReadStream()).toArray()));
  }

  /** Returns a file that the game saved earlier, or a broken one. */
  #file() {
    const buffer = Buffer.from(this.#pick(this.#files));
    if (this.#below(4) === 0) buffer[this.#below(buffer.length)] ^= 1 << this.#below(8);
    return { name: 'file', mimeType: 'application/octet-stream', buffer };
  }

  #tap(x, y) {
    if (this.#below(2)) return this.page.touchscreen.tap(x, y);
    return this.page.mouse.click(x, y, { clickCount: this.#pick([1, 1, 1, 2]) });
  }

  /** Presses a control, and favours those that it has pressed least, so that it gets everywhere. */
  async #press(screen) {
    const names = (await this.page.evaluate(listControls)).map((name) => `${screen}: ${name}`);
    if (names.length === 0) return 'nothing';
    const alike = (name) => names.filter((other) => other === name).length;
    const i = this.#weighted(names.map((name) => 1 / alike(name) / (1 + (this.#presses.get(name) ?? 0))));
    this.#presses.set(names[i], 1 + (this.#presses.get(names[i]) ?? 0));
    const { x, y, width, height, type } = await this.page.evaluate((i) => {
      controls[i].scrollIntoView({ block: 'center', behavior: 'instant' });
      return { ...controls[i].getBoundingClientRect().toJSON(), type: controls[i].type };
    }, i);
    await this.#tap(x + width * (type === 'range' ? this.#random() : 0.5), y + height / 2);
    if (type === 'text') {
      await this.page.keyboard.press('ControlOrMeta+a');
      await this.page.keyboard.insertText(this.#pick(words));
      if (this.#below(3)) await this.page.keyboard.press('Enter');
    }
    return names[i];
  }

  async #drag() {
    const fingers = () => [0, 1, 2].slice(0, count).map((id) => [id, ...this.#somewhere()]);
    const count = 1 + this.#below(3);
    await this.game.touch('touchStart', ...fingers());
    await this.game.touch('touchMove', ...fingers());
    await this.game.touch(this.#pick(['touchEnd', 'touchCancel']));
    await this.#zoomOut();
  }

  /** Undoes a pinch, under which Playwright's presses would miss. */
  async #zoomOut() {
    await this.game.cdp?.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  }

  async #key(how) {
    const key = this.#pick(keys);
    await this.page.keyboard[how](how === 'press' ? key : key.replace('Shift+Tab', 'Shift'));
    return key;
  }

  async #resize() {
    const [width, height] = this.#pick(sizes);
    await this.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await this.page.setViewportSize({ width, height });
    return `${width}x${height}`;
  }

  async #visit(address) {
    const keptOffline = await this.page.evaluate(() => Boolean(navigator.serviceWorker.controller));
    if (!keptOffline) this.#connect(true);
    await this.page.goto(address);
    await this.game.loaded();
    return address;
  }

  #connect(up) {
    this.#cut = !up;
    if (up) this.link.mend();
    else this.link.cut();
    return up ? 'mended' : 'cut';
  }

  #hide() {
    return this.page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
  }

  /** Lets a few seconds go by quickly, heading for the wall, so that some runs end in death. */
  async #rush(screen) {
    const { x, y, state } = await this.game.inspect();
    if (screen !== 'playing' || state !== 'offline') return void (await sleep(500));
    await this.game.steer(Math.atan2(y, x));
    await this.game.advance(4);
    await this.game.hold(false);
  }

  /** Makes one move. */
  async move() {
    const screen = await this.#look();
    const moves = [
      [110, 'press', () => this.#press(screen)],
      [14, 'tap', () => this.#tap(...this.#somewhere())],
      [8, 'drag', () => this.#drag()],
      [6, 'point', () => this.page.mouse.move(...this.#somewhere())],
      [24, 'key', () => this.#key('press')],
      [3, 'key down', () => this.#key('down')],
      [6, 'key up', () => this.#key('up')],
      [4, 'resize', () => this.#resize()],
      [3, 'hide', () => this.#hide()],
      [screen === 'playing' ? 50 : 4, 'rush', () => this.#rush(screen)],
      [this.#cut ? 20 : 3, 'network', () => this.#connect(this.#cut)],
      [1, 'reload', () => this.#visit(this.page.url())],
      [1, 'visit', () => this.#visit(this.#pick([...this.#addresses]))],
    ];
    const [, name, make] = moves[this.#weighted(moves.map(([weight]) => weight))];
    this.trail.push(`on ${screen}, ${name}`);
    this.trail[this.trail.length - 1] += ` ${(await make()) ?? ''}`;
    this.#addresses.add(this.page.url());
  }

  async #look() {
    const screen = await this.game.screen();
    assert.notEqual(screen, 'failed');
    this.screens.add(screen);
    return screen;
  }

  /** Gets back to a run that moves, by the buttons on the screen alone, whether the network is up or not. */
  async getBackToPlaying() {
    this.trail.push(`getting back to playing, with the network ${this.#cut ? 'cut' : 'up'}`);
    await this.#zoomOut();
    let before;
    await eventually(async () => {
      const screen = await this.#look();
      if (screen === 'playing') {
        const { tick, alive, state } = await this.game.inspect();
        if (state === 'offline' || state === 'online') {
          before ??= tick;
          return alive && tick > before;
        }
      }
      before = undefined;
      const notice = this.page.locator('#notice [data-action=dismiss]');
      const exit = screen === 'playing' ? '#pause' : `#${screen} ${exits[screen] ?? '[data-action=back]'}`;
      // A death or a lost room can take the screen away under the press. The next look sees the new one.
      await ((await notice.isVisible()) ? notice : this.page.locator(exit)).click({ timeout: 15_000 }).catch(() => {});
    }, 'it gets back to playing');
  }
}
