import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratch, serve } from './binary.js';
import { launch } from './browser.js';
import { open } from './game.js';
import { root } from './hosts.js';

const browser = await launch();
after(() => browser.close());

const run = (command, args, options) => execFileSync(command, args, { encoding: 'utf8', ...options });

async function assertStoresAScore(t, { url }) {
  const game = await open(t, browser, url);
  await game.play();
  await game.advance(2);
  await game.quit();
  await game.submit('Ada');
  await game.sees('Ranked as Ada');
  const { entries } = await (await fetch(`${url}api/scores`)).json();
  assert.partialDeepStrictEqual(entries, [{ nickname: 'Ada', score: await game.score(), verified: true }]);
  await game.page.close();
}

/** Checks licences against the list of modules that Go's linker wrote into a program. */
function assertCovers(licences, program) {
  const linked = [...readFileSync(program, 'latin1').matchAll(/^dep\t(\S+)\t(\S+)/gm)];
  assert.notEqual(linked.length, 0);
  for (const name of ['Go', 'slitherbloom', ...linked.map(([, module, version]) => `${module} ${version}`)]) {
    assert.ok(licences.includes(`======== ${name}: LICENSE`), `the licence of ${name} is missing`);
  }
  assert.ok(licences.includes(readFileSync(join(root, 'LICENSE'), 'utf8').trim()));
}

test('the release binary needs no Go and no checkout, and carries its version and licences', async (t) => {
  const folder = scratch(t);
  const [binary, env] = [join(folder, 'slitherbloom'), { PATH: folder }];
  cpSync(join(root, 'dist/slitherbloom'), binary);
  const server = await serve(t, binary, env);
  await assertStoresAScore(t, server);

  const version = run('git', ['describe', '--tags', '--always', '--dirty'], { cwd: root }).trim();
  assert.equal(run(binary, ['version'], { env }).split(' ')[1], process.env.VERSION ?? version);
  for (const program of [binary, join(root, 'dist/site/game.wasm')]) {
    assertCovers(run(binary, ['licences'], { env }), program);
  }
  assertCovers(await (await fetch(`${server.url}licences.txt`)).text(), join(root, 'web/game.wasm'));
  assert.doesNotMatch(await (await fetch(`${server.url}release.js`)).text(), /licences/);
});

test('a binary from go install works after its clone is deleted', async (t) => {
  const folder = scratch(t);
  const [clone, binary] = [join(folder, 'clone'), join(folder, 'slitherbloom')];
  run('git', ['clone', '--quiet', pathToFileURL(root).href, clone]);
  const commit = run('git', ['rev-parse', '--short=12', 'HEAD'], { cwd: clone }).trim();
  const tags = run('git', ['tag', '--points-at', 'HEAD'], { cwd: clone }).split('\n').filter(Boolean);
  run('go', ['install', './cmd/slitherbloom'], { cwd: clone, env: { ...process.env, GOBIN: folder } });
  rmSync(clone, { recursive: true });

  await assertStoresAScore(t, await serve(t, binary));
  assert.match(run(binary, ['version']), new RegExp([commit, ...tags].join('|')));
  assertCovers(run(binary, ['licences'], { cwd: folder }), binary);
});
