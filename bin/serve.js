/** A plain file server for one folder, on this machine only. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * The file that a request names, or null if there is none inside the folder.
 * @param {string} folder
 * @param {string} url
 */
async function find(folder, url) {
  try {
    const name = decodeURIComponent(new URL(url, 'http://localhost').pathname);
    const path = join(folder, name.endsWith('/') ? `${name}index.html` : name);
    return path.startsWith(folder + sep) ? { type: TYPES[extname(path)], body: await readFile(path) } : null;
  } catch {
    return null;
  }
}

/** @type {(folder: string) => import('node:http').RequestListener} */
const answerFrom = (folder) => async (request, response) => {
  if (request.method !== 'GET' && request.method !== 'HEAD') return response.writeHead(405).end();
  const file = await find(resolve(folder), request.url ?? '/');
  if (!file) return response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
  const zips = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  response.writeHead(200, {
    'content-type': file.type ?? 'application/octet-stream',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    ...(zips && { 'content-encoding': 'gzip' }),
  });
  response.end(zips ? gzipSync(file.body) : file.body);
};

/**
 * Listens on both of the addresses that `localhost` stands for, or a browser could reach another program by that name.
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @returns {Promise<{ server: import('node:http').Server, address: string }>}
 */
export async function serve(folder, port) {
  const server = createServer(answerFrom(folder));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const taken = Object(server.address()).port;
  const twin = createSocketServer((socket) => server.emit('connection', socket));
  server.once('close', () => twin.close());
  try {
    await once(twin.listen(taken, '::1'), 'listening');
  } catch (error) {
    // Any other failure means that this machine has no IPv6.
    if (Object(error).code === 'EADDRINUSE') {
      server.close();
      if (port === 0) return serve(folder, 0);
      throw error;
    }
  }
  return { server, address: `http://localhost:${taken}/` };
}
