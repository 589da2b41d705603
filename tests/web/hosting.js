/** A copy of the site on a host of its own, for tests of deployments and outages. */
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../bin/serve.js';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';

/** Serves a copy of the site that a test may change or take away. */
export async function hostCopy(player, folder) {
  cpSync(join(root, 'dist'), folder, { recursive: true });
  const { server, address } = await serve(folder, 0);
  player.site = address;
  return () => {
    server.close();
    server.closeAllConnections();
  };
}

/** The page's policy allows its inline scripts by these, and one of those scripts names assets. */
const inlineScriptHashes = (html) =>
  [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => createHash('sha256').update(code).digest('base64'));

/** Turns the copy into another build, in which every asset has a new name and the old names are gone. */
export function deployAnother(folder) {
  const assets = readdirSync(join(folder, 'assets'));
  for (const path of listFiles(folder).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, path), 'utf8').replace('"id":"', '"id":"next');
    const renamed = assets.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text);
    const [before, after] = [text, renamed].map(inlineScriptHashes);
    writeFileSync(
      join(folder, path),
      before.reduce((changed, hash, at) => changed.replace(hash, after[at]), renamed),
    );
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}
