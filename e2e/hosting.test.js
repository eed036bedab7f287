import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { assertHeading, open, small } from './game.js';
import { eventually, hostNames, root, startHost, startStatic } from './hosts.js';

const browser = await launchUnoptimised();
after(() => browser.close());

const installing = { device: { ...small, serviceWorkers: 'allow' } };
const installed = (game) => game.page.waitForFunction(() => navigator.serviceWorker.controller);

test('on a static host under a sub-path it plays, and keeps scores on the device', async (t) => {
  const site = await startStatic();
  t.after(site.close);
  const game = await open(t, browser, site.url);
  assert.equal(await game.button('Invite friends').isVisible(), false);
  await game.play();
  await game.die();
  await game.sees('kept on this device');
  const score = await game.score();
  await game.reload();
  await game.sees(`Your best: ${score}`);
});

test("in another origin's frame it plays, with the keyboard", async (t) => {
  const [host, portal] = [await startHost('native'), await startStatic()];
  t.after(() => host.close().then(portal.close));
  portal.edits['index.html'] = () =>
    `<iframe src="http://localhost:${host.port}/" allow="gamepad 'none'" width="600" height="380"></iframe>`;
  const outer = await open(t, browser, portal.url, { wait: false });
  const frame = await eventually(() => outer.page.frames()[1]);
  await frame.locator('html[data-screen="start"]').waitFor({ state: 'attached' });
  await frame.evaluate(() => (clock.held = true));
  await frame.getByRole('button', { name: 'Play', exact: true }).click();
  await outer.page.keyboard.down('ArrowUp');
  assertHeading(await outer.advance.call({ page: frame }, 1.2), -Math.PI / 2);
});

for (const name of hostNames) {
  test(`after one visit to the ${name} host it can be installed, and plays with the server stopped`, async (t) => {
    const host = await startHost(name);
    t.after(host.close);
    const game = await open(t, browser, host.url, installing);
    await installed(game);
    const cdp = await game.page.context().newCDPSession(game.page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );

    await host.stop();
    await cdp.send('Network.clearBrowserCache');
    await game.reload();
    await game.play();
    await game.quit();
    await game.submit('Hermit');
    await game.sees('Waiting for the leaderboard');
  });
}

test('the release binary sends at most 2.7 MB before the first play', async (t) => {
  const host = await startHost('native');
  t.after(host.close);
  const game = await open(t, browser, host.url);
  const bytes = await game.page.evaluate(() =>
    performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  assert.ok(bytes > 2e6 && bytes <= 2.7e6, `it sent ${bytes} bytes`);
});

/** Makes the site serve a release whose title differs. With `torn`, one of its files is still the old one. */
function publish(site, title, torn) {
  const page = readFileSync(`${root}/web/index.html`, 'utf8').replace('<title>Slither Bloom', `<title>${title}`);
  site.edits['index.html'] = (old) => (torn ? old : page);
  site.edits['release.js'] = (source) => {
    const release = JSON.parse(/\{.*\}/s.exec(source)[0]);
    release.id = title;
    release.files['index.html'] = `sha256-${createHash('sha256').update(page).digest('base64')}`;
    return `self.release = ${JSON.stringify(release)};`;
  };
}

/** Looks for an update, and returns the state that it ends in. */
function update(game) {
  return game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === 'installing') await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });
}

test('an update arrives whole, waits for the run to end, and is taken by Play', async (t) => {
  const site = await startStatic();
  t.after(site.close);
  const game = await open(t, browser, site.url, installing);
  await installed(game);
  await game.play();

  publish(site, 'Torn', true);
  assert.equal(await update(game), 'redundant');
  publish(site, 'Second', false);
  assert.equal(await update(game), 'installed');
  await game.advance(1);
  await game.quit();
  assert.equal(await game.page.title(), 'Slither Bloom');

  await Promise.all([game.page.waitForEvent('load'), game.press('Play again')]);
  await game.reaches('playing');
  assert.deepEqual(await game.page.evaluate(() => [document.title, release.id]), ['Second', 'Second']);
});
