import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';

/** Each may import those before it. These know no page, and so serve `<minesweeper-board>` as well. */
const SHARED = 'text styles emitter.js failure.js trouble.js words download.js engine widgets game board coach frame';
const OF_THE_PAGE =
  'language.js format.js ui store play address-bar.js router.js app.js share places offline panels main.js';
const PAGE = `${SHARED} element ${OF_THE_PAGE}`.split(' ');
const CRATE = 'error names rng board solver deal puzzle game review training speed formats picture wasm lib'.split(' ');

const filesOf = (folder, ending) =>
  listFiles(join(root, folder))
    .filter((path) => path.endsWith(ending))
    .map((path) => [path, readFileSync(join(root, folder, path), 'utf8')]);
const rank = (layers, path) => layers.findIndex((layer) => layer.split('.')[0] === path.split(/[/.]/)[0]);

test('the page’s imports point one way, and only engine/ imports the wasm', () => {
  for (const [path, source] of filesOf('www', '.js')) {
    for (const [, name] of source.matchAll(/^(?:import|export) [^;]*from '(\..*)';/gm)) {
      const target = posix.join(posix.dirname(path), name);
      assert.ok(
        target.startsWith('../pkg') ? path.startsWith('engine/') : rank(PAGE, target) <= rank(PAGE, path),
        `${path} imports ${target}`,
      );
    }
  }
});

const page = filesOf('www', '.js');
const filesWith = (pattern) => page.flatMap(([path, source]) => (pattern.test(source) ? path : []));

/** All that some scripts import, at once or later, and what that imports in its turn. */
function reachedFrom(folder) {
  const reached = new Set(page.map(([path]) => path).filter((path) => path.startsWith(folder)));
  for (const path of reached) {
    const code = page.find(([other]) => other === path)?.[1].replace(/\/\*.*?\*\//gs, '') ?? '';
    for (const [, name] of code.matchAll(/(?:from |import |import\()'(\..*?)'/g))
      reached.add(posix.join(posix.dirname(path), name));
  }
  return [...reached];
}
const foldersOf = (paths) => [...new Set(paths.map((path) => path.split('/')[0]))].sort();

test('a board reaches neither the store, nor the settings, nor anything else of the page’s', () => {
  assert.deepEqual(foldersOf(reachedFrom('board/')), ['..', 'board', 'emitter.js', 'engine', 'widgets', 'words']);
});

test('the element reaches nothing of the page’s, and the page nothing of the element’s', () => {
  const ofElement = foldersOf(reachedFrom('element/'));
  assert.ok(ofElement.includes('board') && ofElement.includes('coach'));
  assert.deepEqual(
    ofElement.filter((folder) => OF_THE_PAGE.split(' ').includes(folder)),
    [],
  );
  assert.ok(!foldersOf(reachedFrom('main.js')).includes('element'));
});

test('a board, its coach and its frame take the document and the window from their host', () => {
  const users = filesWith(/\b(document|location|history)\.\w|\b(inner(Width|Height)|\w+Storage|indexedDB)\b/);
  assert.ok(users.includes('main.js'));
  assert.deepEqual(
    users.filter((path) => /^(words|game|board|coach|frame)\//.test(path)),
    [],
  );
});

test('each layer over the board has one owner', () => {
  const names = /ORDER = .*?\[(.*?)\]/s.exec(page.find(([path]) => path === 'board/layers.js')[1])[1].match(/\w+/g);
  assert.ok(names.length > 4);
  for (const name of names) assert.equal(filesWith(new RegExp(`setLayer\\([^,]+, '${name}'`)).length, 1, name);
});

test('a live game’s position reaches the solver through one door', () => {
  assert.deepEqual(filesWith(/session\.game(\.position\(|\))|\.noteHelp\(/), ['play/help.js']);
});

test('every later script is fetched through `load`, which brings its words and explains a wait or a failure', () => {
  assert.deepEqual(filesWith(/^(?!\s*(\/?\*|\/\/)).*(?<!load\(|\{)import\('[^']+'\)(?!\.[A-Z])/m), [
    'places/routes.js',
  ]);
});

test('the crate’s imports point one way, and only wasm/ names the bindings', () => {
  for (const [path, source] of filesOf('src', '.rs')) {
    const code = source.split('#[cfg(test)]')[0].replace(/\/\/.*/g, '');
    for (const [, module] of code.matchAll(/\bcrate::(\w+)/g))
      assert.ok(rank(CRATE, module) <= rank(CRATE, path), `${path} uses ${module}`);
    assert.ok(path.startsWith('wasm/') || !/wasm_bindgen|js_sys|web_sys/.test(code), path);
  }
});

for (const folder of ['formats', 'formats/pasted', 'solver/proof/sentences', 'wasm']) {
  test(`the modules of src/${folder} import each other in no circle`, () => {
    const files = filesOf(`src/${folder}`, '.rs').filter(([path]) => !path.includes('/'));
    const words = (text, pattern) => [...text.matchAll(pattern)].flatMap(([, found]) => found.match(/\w+/g));
    // `super::` is followed by a sibling's name, or by what a sibling defines and mod.rs passes on.
    const names = ([path, source]) => [path.slice(0, -3), ...words(source, /^(?:pub )?(?:struct|enum|const) (\w+)/gm)];
    const imports = (importer, imported) =>
      importer[0] === 'mod.rs' ||
      words(importer[1], /\bsuper::(\w+|\{[^}]*\})/g).some((name) => names(imported).includes(name));
    // What is left, once all that import nothing else are taken away, is a circle and its importers.
    let left = files;
    for (const _ of files) left = left.filter((file) => left.some((other) => other !== file && imports(file, other)));
    assert.ok(files.length > 5);
    assert.deepEqual(
      left.map(([path]) => path),
      [],
    );
  });
}
