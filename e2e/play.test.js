import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { assertHeading, desktop, open, phone } from './game.js';
import { hostNames, startHost, startStatic } from './hosts.js';

const browser = await launchUnoptimised();
after(() => browser.close());

for (const name of hostNames) {
  describe(`on the ${name} host`, () => {
    let host;
    before(async () => (host = await startHost(name)));
    after(() => host.close());

    test('a phone drags, dies and submits, and the score outlasts a restart', async (t) => {
      const game = await open(t, browser, host.url, { device: phone, drawn: true });
      await game.play();
      await game.touch('touchStart', [0, 200, 600]);
      await game.touch('touchMove', [0, 240, 570]);
      assertHeading(await game.advance(1), -0.64, 0.01);
      await game.touch('touchEnd');
      await game.sees('offline · 1 player');

      await game.die();
      await game.submit('지렁이왕');
      await game.sees('Ranked as 지렁이왕');
      const score = await game.score();

      await host.stop();
      await host.start();
      assert.partialDeepStrictEqual(await host.board(), [{ rank: 1, nickname: '지렁이왕', score, verified: true }]);
      await game.reload();
      await game.sees(`Your best: ${score}`);
      await game.press('Leaderboard');
      await game.sees('지렁이왕');
    });

    test('runs that the browser sends by itself are accepted, on every board', async (t) => {
      const game = await open(t, browser, host.url);
      for (const difficulty of ['Easy', 'Hard', 'Normal']) {
        await game.page.getByRole('radio', { name: difficulty }).check();
        await game.hold();
        await game.press(difficulty === 'Normal' ? 'Daily challenge' : 'Play');
        await game.advance(2);
        await game.quit();
        if (difficulty === 'Easy') await game.submit('José');
        await game.sees('Ranked as José');
        await game.press('Menu');
      }
      for (const board of ['easy', 'hard', 'daily'])
        assert.equal((await host.board(`board=${board}`))[0].nickname, 'José');
    });
  });
}

describe('with a server', () => {
  let host;
  before(async () => (host = await startHost('native')));
  after(() => host.close());

  test('a desktop steers by mouse and keys, pauses with Esc, and restarts with R', async (t) => {
    const game = await open(t, browser, host.url, { device: desktop, drawn: true });
    const { keyboard, mouse } = game.page;
    await game.play();
    await mouse.move(640, 700);
    assertHeading(await game.advance(1.9), Math.PI / 2, 0.1);
    await keyboard.down('ArrowLeft');
    assertHeading(await game.advance(0.6), Math.PI);
    await keyboard.up('ArrowLeft');

    await keyboard.press('Escape');
    await game.reaches('paused');
    const { tick } = await game.inspect();
    assert.equal((await game.advance(1)).tick, tick);
    await keyboard.press('Escape');
    await game.reaches('playing');
    assert.ok((await game.advance(1.5)).tick > tick);

    await game.die();
    await game.sees(/^You (hit the edge of the arena|ran into .+ bot\)|met .+ head-on)$/);
    await game.page.evaluate(() => Object.assign(window, { unreloaded: true }));
    await game.hold();
    await keyboard.press('KeyR');
    await game.reaches('playing');
    assert.partialDeepStrictEqual(await game.inspect(), { alive: true, length: 10 });
    assert.ok(await game.page.evaluate(() => window.unreloaded));
  });

  test("with a phone's keyboard open, the nickname and its button stay in sight", async (t) => {
    const game = await open(t, browser, host.url, { device: { ...phone, viewport: { width: 360, height: 640 } } });
    await game.play();
    await game.quit();
    await game.textbox('Nickname').tap();
    const height = 280;
    await game.page.setViewportSize({ width: 360, height });
    for (const control of [game.textbox('Nickname'), game.button('Submit score')]) {
      const element = await control.elementHandle();
      await game.page.waitForFunction((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [y + 2, y + height - 2].every((y) => document.elementFromPoint(x + width / 2, y) === element);
      }, element);
    }

    // Android's back button closes the keyboard, and leaves the focus in the field.
    await game.page.setViewportSize({ width: 640, height: 360 });
    await game.press('Play again');
    await game.reaches('playing');
  });

  test('typing a nickname restarts nothing, and it is sent once, whole, and stays text', async (t) => {
    const game = await open(t, browser, host.url);
    let posts = 0;
    game.page.on('request', (request) => (posts += request.method() === 'POST'));
    await game.play();
    await game.quit();
    await game.textbox('Nickname').pressSequentially('<b>r p</b> ');
    const cdp = await game.page.context().newCDPSession(game.page);
    await cdp.send('Input.imeSetComposition', { text: '왕', selectionStart: 1, selectionEnd: 1 });
    await cdp.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code: 'Enter',
      key: 'Process',
      windowsVirtualKeyCode: 229,
    });
    assert.equal(await game.screen(), 'result');
    await game.button('Submit score').dblclick();
    await game.sees('Ranked as <b>r p</b> 왕');
    await game.page.locator('#result .entries').getByText('<b>r p</b> 왕').waitFor();
    assert.equal(posts, 1);
  });

  test("a refused nickname is explained in the player's language, and can be put right", async (t) => {
    const game = await open(t, browser, host.url, { device: { ...phone, locale: 'ko-KR' } });
    await game.hold();
    await game.press('플레이');
    await game.advance(0.5);
    await game.press('일시 정지');
    await game.press('이번 판 끝내기');
    await game.hold(false);
    for (const [nickname, answer] of [
      ['가'.repeat(17), '닉네임은 16자까지'],
      ['\u3164', '눈에 보이는 닉네임'],
      ['ㅋㅋㅋ', 'ㅋㅋㅋ 등록 완료'],
    ]) {
      await game.textbox('닉네임').fill(nickname);
      await game.textbox('닉네임').press('Enter');
      await game.sees(answer);
    }
  });

  test('a score waits out a stopped server, across a reload', async (t) => {
    const game = await open(t, browser, host.url);
    await game.play();
    await game.quit();
    await host.stop();
    await game.submit('Patient');
    await game.sees('Waiting for the leaderboard');
    await host.start();
    await game.reload();
    await game.press('Replays');
    await game.sees('Ranked as Patient');
  });

  test('a static copy of the page uses a leaderboard on another origin', async (t) => {
    const site = await startStatic();
    t.after(site.close);
    site.edits['index.html'] = (page) =>
      String(page).replace('"leaderboard" content=""', `"leaderboard" content="${host.url}"`);
    const game = await open(t, browser, site.url);
    await game.play();
    await game.quit();
    await game.submit('Abroad');
    await game.sees('Ranked as Abroad');
  });
});

test('the start screen shows progress, and a tap during the download starts the game', async (t) => {
  const site = await startStatic();
  t.after(site.close);
  const download = Promise.withResolvers();
  site.edits['game.wasm'] = (wasm) => download.promise.then(() => wasm);
  const game = await open(t, browser, site.url, { device: phone, wait: false });
  await game.press('Play');
  await game.page.getByRole('progressbar').waitFor();
  await game.sees('Starting when ready');
  assert.equal(await game.screen(), 'loading');
  download.resolve();
  await game.reaches('playing');
});
