/** A copy of the site on a host of its own, for tests of deployments and outages. */
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../bin/serve.js';
import { root } from '../../scripts/lib/shell.js';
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

/** Turns the copy into another build, in which every asset has a new name and the old names are gone. */
export function deployAnother(folder) {
  const assets = listFiles(join(folder, 'assets'));
  for (const path of listFiles(folder).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, path), 'utf8').replace('"id":"', '"id":"next');
    writeFileSync(
      join(folder, path),
      assets.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}
