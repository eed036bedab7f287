import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { launchUnoptimised } from './browser.js';
import { open } from './game.js';
import { eventually, hostNames, startHost, startLink } from './hosts.js';

const browsers = [await launchUnoptimised(), await launchUnoptimised()];
after(() => Promise.all(browsers.map((browser) => browser.close())));

const options = { device: { viewport: { width: 400, height: 300 } }, settings: { quality: 'low', roomBots: 0 } };

/** Runs in the page: moves the mouse so that the snake circles, or goes for the other person. */
function autopilot(plan) {
  clearInterval(window.piloting);
  window.piloting = setInterval(() => {
    const { x, y, heading, blips, snakes } = page.inspect();
    const other = snakes.find((snake) => !snake.focus) ?? blips.find((blip) => blip.person && !blip.focus);
    const near = other && Math.hypot(other.x - x, other.y - y) < 350;
    const chases = other && (plan === 'ram' || (plan === 'meet' && !near));
    const aim = chases ? Math.atan2(other.y - y, other.x - x) : heading + 1.5;
    const [clientX, clientY] = [innerWidth / 2 + 120 * Math.cos(aim), innerHeight / 2 + 120 * Math.sin(aim)];
    dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', clientX, clientY }));
  }, 30);
}

async function enter(game, nickname, button) {
  await game.page.evaluate(autopilot, 'circle');
  await game.textbox('Nickname').fill(nickname);
  await game.press(button);
  await game.until(({ own, alive, state }) => own && alive && state === 'online');
}

for (const name of hostNames) {
  describe(`on the ${name} host`, () => {
    let host;
    before(async () => (host = await startHost(name)));
    after(() => host.close());

    test('two browsers meet by a link, one gets its snake back, and one kills the other', async (t) => {
      const link = await startLink(host);
      t.after(link.close);
      const ada = await open(t, browsers[0], host.url, options);
      await ada.press('Invite friends');
      await ada.reaches('room');
      await ada.page.waitForFunction(() => document.getElementById('room-qr').naturalWidth > 0);
      const invitation = new URL(ada.page.url());
      assert.equal(invitation.searchParams.get('room'), await ada.page.locator('#room-code').textContent());
      await enter(ada, 'Ada', 'Play');

      const bora = await open(t, browsers[1], link.url + invitation.search, options);
      await enter(bora, '보라', 'Join');
      await ada.sees(/^\d+ ms · 2 players$/);

      const { life } = await bora.inspect();
      const same = (state) => state.state === 'online' && state.own && state.alive && state.life === life;
      link.cut();
      await bora.sees('A bot is steering for you');
      link.mend();
      await bora.until(same);
      await bora.reload();
      await bora.page.evaluate(autopilot, 'circle');
      await bora.until(same);

      for (const game of [ada, bora]) await game.page.evaluate(autopilot, 'meet');
      await ada.until(({ snakes }) => snakes.some(({ nickname }) => nickname === '보라'));
      await bora.until(({ snakes }) => snakes.some(({ nickname }) => nickname === 'Ada'));
      await ada.page.evaluate(autopilot, 'circle');
      await bora.page.evaluate(autopilot, 'ram');
      const [victim, killer, killersName] = await eventually(async () => {
        if ((await bora.screen()) === 'result') return [bora, ada, 'Ada'];
        return (await ada.screen()) === 'result' && [ada, bora, '보라'];
      });
      assert.match(await victim.page.locator('#cause').textContent(), new RegExp(killersName));
      await killer.until(({ kills, own, alive }) => kills === 1 || !(own && alive)); // head-on, it dies too

      await victim.press('Play again');
      await victim.until(({ own, alive, players }) => own && alive && players === 2);
    });

    test('a wrong code is explained, and a server that is gone offers solo play', async (t) => {
      const game = await open(t, browsers[0], host.url, options);
      await game.press('Join');
      await game.textbox('Room code').fill('nonsense');
      await game.press('Join');
      await game.sees('no room with that code');
      await game.press('Back');

      await game.press('Play online');
      await enter(game, 'Ada', 'Join');
      await game.page.keyboard.press('Escape');
      await game.reaches('room');
      await game.press('Leave the room');
      assert.equal(new URL(game.page.url()).search, '');

      await host.stop();
      await game.press('Play online');
      await game.press('Play solo');
      await game.until(({ state, players, alive }) => state === 'offline' && players === 1 && alive);
    });
  });
}
