// @ts-check
// Takes the README's pictures, the link preview and the icons from the real page. Run it through scripts/pictures.sh.

import { readFileSync } from 'node:fs';
import { launch } from '../e2e/browser.js';
import { desktop, Game, installClock, phone } from '../e2e/game.js';
import { root, startHost } from '../e2e/hosts.js';

const [browser, host] = [await launch(), await startHost('native')];
const fight = 'watch&quality=high&seed=7&skip=20&bots=22&radius=1800&food=2200&length=400';

/**
 * @param {string} query
 * @param {object} device
 */
async function visit(query, device) {
  const game = new Game(await browser.newPage({ ...device, serviceWorkers: 'block', bypassCSP: true }));
  await game.page.addInitScript(installClock);
  await game.page.addInitScript('clock.held = true');
  await game.page.goto(`${host.url}?${query}`);
  await game.loaded();
  await game.page.addStyleTag({ content: '#watching { visibility: hidden }' });
  await game.advance(2);
  return game;
}

/**
 * Lets the arena play until a crowd is in sight, as the bots' paths change with every change to their brains.
 * @param {Game} game
 */
async function findCrowd(game) {
  for (let wanted = 9; ; wanted -= 0.05) {
    const { snakes, alive, x, y } = await game.advance(0.5);
    if (alive && Math.hypot(x, y) < 1100 && snakes.length >= wanted) return;
  }
}

/**
 * @param {Game} game
 * @param {string} [file]
 */
async function shoot(game, file) {
  const picture = await game.page.screenshot({
    path: file && `${root}/${file}`,
    type: 'jpeg',
    quality: 85,
    animations: 'disabled',
  });
  await game.page.context().close();
  return picture;
}

/**
 * @param {string} file
 * @param {number} width
 * @param {number} height
 * @param {string} html
 */
async function compose(file, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; display: flex; gap: 12px; background: #06141a">${html}`);
  await page.screenshot({ path: `${root}/${file}`, quality: file.endsWith('.jpg') ? 82 : undefined });
  await page.close();
}

/**
 * @param {Buffer} picture
 * @param {string} style
 */
const image = (picture, style) => `<img src="data:image/jpeg;base64,${picture.toString('base64')}" style="${style}">`;

const arena = await visit(fight, desktop);
await findCrowd(arena);
await arena.page.screenshot({ path: `${root}/docs/pictures/arena.jpg`, quality: 85 });
await arena.page.addStyleTag({ content: 'main { visibility: hidden }' });
const logo = readFileSync(`${root}/web/logo.svg`, 'utf8');
const shade =
  'position: absolute; inset: 0; padding: 150px 560px 0 50px; background: linear-gradient(90deg, #06141a 12%, #06141ac0 42%, #0000 68%)';
await compose(
  'web/preview.jpg',
  1200,
  630,
  `${image(await shoot(arena), 'width: 1280px; margin: -20px 0 0 230px')}<div style="${shade}">${logo}</div>`,
);

const sharpPhone = { ...phone, deviceScaleFactor: 2 };
const phones = [await shoot(await visit('quality=high', sharpPhone))];
const playing = await visit(fight, sharpPhone);
await findCrowd(playing);
phones.push(await shoot(playing));
const wardrobe = await visit('quality=high', sharpPhone);
await wardrobe.press('Sprout');
await wardrobe.advance(1);
phones.push(await shoot(wardrobe));
await compose(
  'docs/pictures/phones.jpg',
  3 * 390 + 24,
  844,
  phones.map((picture) => image(picture, 'width: 390px')).join(''),
);

// Systems round an icon's corners themselves.
const icon = readFileSync(`${root}/web/icon.svg`, 'utf8').replace(/ rx="\d+"/, '');
for (const size of [192, 512]) await compose(`web/icon-${size}.png`, size, size, icon);
await Promise.all([browser.close(), host.close()]);
