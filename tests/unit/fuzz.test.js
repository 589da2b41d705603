/** Whatever a link or a zip holds, reading it gives a sound value, or an error that the page has words for. */
import './browser.js';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { wordsOf } from '../../scripts/lib/words.js';
import { importAsBuilt } from '../as-built.js';
import { packed } from '../links.js';
import { seededRandom } from '../random.js';
import { wonGame, zipOf } from '../replays.js';
import { storedFixture } from '../stored.js';
import * as engine from '../wasm/engine.js';
import { mutate, roundsOr, spoilt } from './mutate.js';

const ROUNDS = roundsOr(60);

globalThis.window = globalThis;
globalThis.location = new URL('file:///minesweeper.html');
const JOBS = { unseal: engine.unseal };
/** Runs each job on this thread. */
globalThis.Worker = class {
  postMessage({ id, name, args }) {
    if (!name) return;
    const answer = (data) => queueMicrotask(() => this.onmessage({ data: { id, ...data } }));
    try {
      answer({ result: JOBS[name](...args) });
    } catch ({ message, code, details }) {
      answer({ error: { message, code, details } });
    }
  }
};
for (const build of ['pkg-core', 'pkg-solver']) {
  const module = readFileSync(new URL(`../../${build}/minesweeper_bg.wasm`, import.meta.url));
  (await importAsBuilt(`/${build}/minesweeper.js`)).initSync({ module });
}
const { pathPuzzle } = await importAsBuilt('/www/game/path.js');
const { readLink, splitAnswer } = await importAsBuilt('/www/game/read-link.js');
const { replaysOfChallenge } = await importAsBuilt('/www/places/race/challenge-link.js');
const { readSet, setFragment } = await importAsBuilt('/www/places/sets/link.js');
const { filesInZip } = await importAsBuilt('/www/share/many/zip.js');
const { replayIn } = await importAsBuilt('/www/share/replay-in.js');
const { GAME_FORM } = await importAsBuilt('/www/store/game.js');

const english = wordsOf('en');

/** Gives what `read` gives, or undefined if it fails with a code that has words. */
async function unlessRefused(input, read) {
  try {
    return await read();
  } catch (error) {
    assert.ok(`error.${error.code}` in english, `${error.stack} in ${input}`);
  }
}

function mutateBytes(bytes, { below, pick }) {
  const copy = Buffer.from(bytes);
  for (let left = pick([1, 1, 2, 8]); left > 0; left--) {
    const at = below(copy.length);
    copy.fill(pick([0, 1, 0x7f, 0xff, below(256)]), at, Math.min(copy.length, at + pick([1, 1, 2, 4])));
  }
  const cut = below(copy.length);
  return below(5) > 0 ? copy : Buffer.concat([copy.subarray(0, cut), copy.subarray(pick([below(cut), copy.length]))]);
}

const { set, result } = storedFixture('packed-links-1');
const sealedIn = (fragment) => fragment.slice(fragment.indexOf('=') + 1);
const jsonIn = (fragment) => inflateRawSync(engine.unseal(sealedIn(fragment))).toString();
const isLine = (text) => [...text].length <= 60 && !/\p{Cc}/u.test(text);

/** By kind: each reads a link's value, and checks what it gives. */
const OPENERS = {
  async set(sealed) {
    const read = await readSet(sealed);
    assert.ok(isLine(read.title) && read.items.length >= 1 && read.items.length <= 50);
    for (const { save, position } of read.items) save ? engine.puzzleOf(save) : engine.Position.parse(position).free();
    return read;
  },
  async challenge(sealed) {
    const replays = await replaysOfChallenge(sealed);
    assert.ok(replays.length === 1 || replays.length === 2);
    for (const replay of replays) {
      const { status, provenance } = GAME_FORM.read(GAME_FORM.write(replay));
      assert.ok(status === 'ended' && isLine(provenance.player ?? ''));
    }
    return replays;
  },
};

const open = (kind, sealed) => unlessRefused(`#${kind}=${sealed}`, () => OPENERS[kind](sealed));

for (const [kind, fragment] of Object.entries({ set, challenge: result })) {
  test(`a damaged link to a ${kind} is refused or sound, even if its hash is right`, async () => {
    const [random, json] = [seededRandom(21), jsonIn(fragment)];
    const damages = [
      () => mutate(sealedIn(fragment), random),
      () => engine.seal(mutateBytes(deflateRawSync(json), random)),
      () => engine.seal(deflateRawSync(mutateBytes(json, random))),
      () => engine.seal(deflateRawSync(mutate(json, random))),
      () => sealedIn(packed(kind, spoilt(JSON.parse(json), random))),
    ];
    let sound = 0;
    for (let round = 0; round < ROUNDS; round++) if (await open(kind, damages[round % damages.length]())) sound++;
    assert.ok(sound > 0 && sound < ROUNDS);
  });
}

test('a link that inflates hugely is refused', async () => {
  const [content, challenge] = [set, result].map((fragment) => JSON.parse(jsonIn(fragment)));
  const many = (piece, count) => `[${`${piece},`.repeat(count)}${piece}]`;
  const cases = [
    ['challenge', challenge, 'runs', many('{}', 500_000)],
    ['challenge', challenge, 'score', many('-1', 500_000)],
    ['set', content, 'title', `"${' '.repeat(5e6)}"`],
  ];
  for (const [kind, value, field, filling] of cases) {
    const sealed = engine.seal(deflateRawSync(JSON.stringify({ ...value, [field]: '@' }).replace('"@"', filling)));
    assert.ok(sealed.length < 30_000);
    assert.equal(await unlessRefused(field, () => OPENERS[kind](sealed)), undefined, field);
  }
});

test('a result whose two games are on different boards is refused', async () => {
  const challenge = JSON.parse(jsonIn(result));
  challenge.runs[1].save = wonGame(1);
  await assert.rejects(OPENERS.challenge(sealedIn(packed('challenge', challenge))), { code: 'damaged-link' });
});

test('a question on the largest board fits in a link, and what could not be read is not written', async () => {
  const position = `1000x1000x10\n${`${'H'.repeat(1000)}\n`.repeat(1000)}`;
  assert.ok(await open('set', sealedIn(packed('set', { title: '', items: [{ position }] }))));
  await assert.rejects(setFragment({ title: '', items: Array(5).fill({ position }) }), { code: 'too-large-for-link' });
});

test('any other damaged fragment is refused or sound, as it is and once it is mended', async () => {
  const random = seededRandom(22);
  const { board, replay } = storedFixture('links-1');
  const position = engine.positionLink('4x2x2\nHHHH\n11HH');
  const fragments = [
    ...[board.fragment, replay.fragment, `${replay.fragment.split('&')[0]}&assisted&known&player=3.416e6e`],
    ...['#daily=2026-12-25', '#daily-puzzle=2028-02-29', '#puzzle=17', `${position}&answer=6`, set],
  ];
  function check(fragment) {
    const { save, day } = readLink(fragment) ?? {};
    if (save) engine.Game.load(save).free();
    if (day) assert.equal(new Date(day).toISOString().slice(0, 10), day);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const fragment = mutate(fragments[round % fragments.length], random);
    await unlessRefused(fragment, () => check(fragment));
    await unlessRefused(fragment, () => engine.puzzleOf(pathPuzzle(fragment).save));
    const link = await unlessRefused(fragment, () => engine.findLink(Buffer.from(fragment)));
    if (!link) continue;
    await unlessRefused(link, () => check(link));
    assert.ok([undefined, 'answer', 0, 1, 2, 3, 4, 5, 6, 7].includes(splitAnswer(link)[1]), link);
    // Among many files, an error here would stop all the others.
    assert.doesNotThrow(() => replayIn({ link }, () => false), fragment);
  }
});

test('a damaged zip lists its files, and each is refused or as it was packed', async () => {
  const random = seededRandom(23);
  const files = ['a.evf', 'folder/小明.rawvf', 'empty'].map((name, at) => ({
    name,
    buffer: Buffer.from(name.repeat(40 - 20 * at)),
  }));
  const kinds = [{}, { level: 0 }, { zip64: true }, { dataDescriptor: false }];
  const zips = await Promise.all(kinds.map((kind) => zipOf(files, { lastModDate: new Date(2026, 0), ...kind })));
  let whole = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const zip = mutateBytes(zips[round % zips.length], random);
    const input = zip.toString('base64');
    for await (const { path, size, open } of filesInZip(new File([zip], 'a.zip'))) {
      assert.ok(typeof path === 'string' && size >= 0, input);
      // The page opens none that is larger.
      const file = size <= 32 * 2 ** 20 && (await unlessRefused(input, open));
      if (!file) continue;
      const bytes = Buffer.from(await file.arrayBuffer());
      assert.ok(bytes.length === size && files.some(({ buffer }) => buffer.equals(bytes)), input);
      whole++;
    }
  }
  assert.ok(whole > 0);
});
