import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { Game, open, small } from './game.js';
import { startHost } from './hosts.js';

const browser = await launchUnoptimised(['--host-resolver-rules=MAP home.test 127.0.0.1']);
const host = await startHost('native');
after(() => Promise.all([browser.close(), host.close()]));

const place = ({ tick, x, y, length }) => ({ tick, x, y, length });

async function goOn(game) {
  await game.hold();
  await game.press('Continue');
  await game.reaches('playing');
  return place(await game.advance(0.1));
}

async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.press(button)]);
  return { name: file.suggestedFilename(), mimeType: '', buffer: readFileSync(await file.path()) };
}

async function choose(game, button, file) {
  const [picker] = await Promise.all([game.page.waitForEvent('filechooser'), game.press(button)]);
  await picker.setFiles(file);
}

test('a run survives a reload and a lost context, and the server then accepts it', async (t) => {
  const game = await open(t, browser, host.url, { drawn: true });
  await game.play();
  let before = place(await game.advance(1));
  await game.reload();
  assert.deepEqual(await goOn(game), before);

  before = place(await game.advance(2.5));
  await Promise.all([
    game.page.waitForEvent('load'),
    game.page.evaluate(() =>
      document.querySelector('body > canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    ),
  ]);
  await game.loaded();
  assert.deepEqual(await goOn(game), before);

  await game.die();
  await game.reload();
  await game.press('Replays');
  await game.textbox('Nickname').fill('Phoenix');
  await game.press('Submit');
  await game.sees('Ranked as Phoenix');
});

test('a death can be reviewed, scrubbed, saved, opened, dropped and shared', async (t) => {
  const game = await open(t, browser, host.url, {
    device: { ...small, permissions: ['clipboard-read', 'clipboard-write'] },
  });
  await game.play();
  await game.die();
  await game.submit('Star');
  await game.sees('Ranked as Star');
  await game.page.locator('#result[data-armed]').waitFor();
  await game.hold();
  await game.press('How did I die?');
  await game.sees('0.5×');
  await game.press('Pause replay');
  await game.page.getByRole('slider', { name: 'Timeline' }).fill('30');
  await game.until(({ tick }) => tick === 30);
  await game.press('One tick back');
  await game.until(({ tick, alive }) => tick === 29 && alive);
  const file = await download(game, 'Save as a file');
  assert.match(file.name, /\.bloom$/);

  await game.hold(false);
  await game.press('Close replay');
  await game.press('Watch the run by Star');
  await game.press('Share a link');
  await game.sees('Link copied');
  const friend = await open(t, browser, await game.page.evaluate(() => navigator.clipboard.readText()));
  await friend.hold();
  await friend.reaches('replay');
  await friend.press('Close replay');

  await friend.press('Replays');
  await choose(friend, 'Open a .bloom file', { ...file, buffer: file.buffer.subarray(0, 150) });
  await friend.sees('cut short');
  await choose(friend, 'Open a .bloom file', file);
  await friend.reaches('replay');
  await friend.page.keyboard.press('Escape');
  await friend.reaches('runs');
  await friend.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'run.bloom'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...file.buffer],
  );
  await friend.reaches('replay');

  await friend.press('Close replay');
  await friend.press('Back');
  await friend.play();
  assert.equal(friend.page.url(), host.url, 'a reload would go back to the replay, and not to the run');
});

test('a profile moves to a new device, and its entries can be deleted from there', async (t) => {
  const old = await open(t, browser, host.url);
  await old.press('Next skin');
  await old.play();
  await old.quit();
  await old.submit('Mover');
  await old.sees('Ranked as Mover');
  await old.press('Menu');
  await old.press('Settings');
  const file = await download(old, 'Export');

  const fresh = await open(t, browser, host.url);
  await fresh.press('Settings');
  await choose(fresh, 'Import', file);
  await fresh.sees('Profile imported');
  assert.equal(await fresh.textbox('Nickname').inputValue(), 'Mover');
  await fresh.press('Delete my entries…');
  await fresh.press('Delete all');
  await fresh.sees('have been deleted');
  assert.ok((await host.board()).every(({ nickname }) => nickname !== 'Mover'));
  await fresh.page.keyboard.press('Escape');
  await fresh.button('Bee').waitFor();
});

const refuse = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [state, script] of Object.entries(refuse)) {
  test(`with storage ${state}, it plays, submits and says what it cannot save`, async (t) => {
    const game = await open(t, browser, host.url, { before: (context) => context.addInitScript(script) });
    await game.sees('storage is blocked or full');
    await game.press('Dismiss');
    await game.play();
    await game.quit();
    await game.submit(state);
    await game.sees(`Ranked as ${state}`);
  });
}

test('a damaged profile is set aside, and two tabs keep both their runs', async (t) => {
  const first = await open(t, browser, host.url);
  await first.page.evaluate(() => (localStorage['slitherbloom.profile'] = '{"format":"slitherbloom-profile","vers'));
  await first.reload();
  await first.sees('set aside');
  await first.press('Dismiss');
  assert.ok(await first.page.evaluate(() => Object.values(localStorage).some((text) => text.endsWith('"vers'))));

  const second = new Game(await first.page.context().newPage());
  await second.page.goto(host.url);
  await second.loaded();
  for (const game of [first, second]) await game.play();
  for (const game of [first, second]) await game.quit();
  await first.press('Menu');
  await first.press('Replays');
  await first.page.locator('#run-list li').nth(1).waitFor();
  assert.equal(await first.page.evaluate(() => JSON.parse(localStorage['slitherbloom.profile']).progress.runs), 2);
});

test('over plain http, with no secure-context APIs, it plays and submits', async (t) => {
  const game = await open(t, browser, `http://home.test:${host.port}/`);
  assert.equal(await game.page.evaluate(() => isSecureContext), false);
  await game.play();
  await game.quit();
  await game.submit('Homely');
  await game.sees('Ranked as Homely');
});
