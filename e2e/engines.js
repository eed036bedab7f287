// Drives the system's own Firefox and WebKit through WebDriver. Playwright drives only its patched builds of them.

import { background, scratch } from './binary.js';
import { Game, installClock } from './game.js';
import { eventually, freePort, patience } from './hosts.js';

export const engines = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: {
      'moz:firefoxOptions': {
        args: ['--width=800', '--height=760'],
        env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }, // lets the driver keep Firefox from calling home
      },
    },
  },
  WebKit: {
    driver: 'WebKitWebDriver',
    capabilities: {
      'webkitgtk:browserOptions': { args: ['--automation', '--geometry=800x720'] },
    },
  },
};

/** Starts a browser on a screen of its own, with Mesa's software GL, for as long as the test lasts. */
export async function startEngine(t, { driver, capabilities }) {
  const port = await freePort();
  let session = 'session';
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${driver} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  t.after(() => session === 'session' || send(session, undefined, 'DELETE').catch(String));

  const screen = background(t, 'Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24']);
  const [, display] = await screen.prints(/^(\d+)$/m);
  const env = { PATH: process.env.PATH, HOME: scratch(t), DISPLAY: `:${display}`, LIBGL_ALWAYS_SOFTWARE: '1' };
  background(t, driver, [`--port=${port}`], { env });
  await eventually(() => send('status').catch(() => false), `${driver} answers`);

  const alwaysMatch = { ...capabilities, pageLoadStrategy: 'eager', timeouts: { script: 1000 * patience } };
  const started = await send(session, { capabilities: { alwaysMatch } });
  session += `/${started.sessionId}`;
  const game = new DrivenGame((path, body) => send(`${session}/${path}`, body));
  return Object.assign(game, { version: started.capabilities.browserVersion });
}

/** Runs in the page while game.wasm is still loading, because WebDriver cannot read the console. */
function collectErrors() {
  window.errors = [];
  console.error = (...values) => errors.push(values.join(' '));
  addEventListener('error', ({ error, target }) => errors.push(`thrown: ${error ?? target.outerHTML}`), {
    capture: true,
  });
  addEventListener('unhandledrejection', ({ reason }) => errors.push(`rejected: ${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(`blocked: ${blockedURI}`));
}

/** A Game whose presses and keys go through WebDriver. */
class DrivenGame extends Game {
  constructor(send) {
    const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
    const moveTo = (x, y) => ({ ...mouse, actions: [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }] });
    super({
      evaluate: (run, ...args) => send('execute/sync', { script: `return (${run})(...arguments)`, args }),
      mouse: { move: (x, y) => send('actions', { actions: [moveTo(x, y)] }) },
      viewportSize: () => this.viewport,
    });
    this.send = send;
  }

  reaches = (screen) => eventually(async () => (await this.screen()) === screen, `the ${screen} screen is up`);
  // biome-ignore lint/performance/useDomNodeTextContent: text that is hidden must not count
  sees = (text) => eventually(() => this.page.evaluate((text) => document.body.innerText.includes(text), text), text);
  score = () => this.page.evaluate(() => Number(document.getElementById('score').textContent.replaceAll(',', '')));
  errors = () => this.page.evaluate(() => window.errors);

  /** Waits for a screen to finish arriving. */
  #settled() {
    const ended = ({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 1;
    return eventually(() => this.page.evaluate(`() => document.getAnimations().every(${ended})`));
  }

  async screenshot() {
    await this.#settled();
    return Buffer.from(await this.send('screenshot'), 'base64');
  }

  async visit(url) {
    await this.send('url', { url });
    await this.page.evaluate(collectErrors);
    await eventually(async () => (await this.screen()) !== 'loading', 'the game loads');
    await this.page.evaluate(installClock);
    this.viewport = await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  }

  /** Waits for the control of that name to be showing and still, and returns its path in WebDriver. */
  async #control(name) {
    const find = (name) =>
      [...document.querySelectorAll('button, input')].find(
        (control) => control.offsetWidth > 0 && (control.ariaLabel ?? control.textContent) === name,
      );
    const found = await eventually(() => this.page.evaluate(find, name), `there is a control named ${name}`);
    await this.#settled();
    return `element/${Object.values(found)[0]}`;
  }

  async press(name) {
    await this.send(`${await this.#control(name)}/click`, {});
  }

  async submit(nickname) {
    await this.send(`${await this.#control('Nickname')}/value`, { text: nickname });
    await this.press('Submit score');
  }

  key = (type, value) => this.send('actions', { actions: [{ type: 'key', id: 'keys', actions: [{ type, value }] }] });
}
