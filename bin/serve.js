/** A plain file server for one folder, on this machine only. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import sirv from 'sirv';

/** @type {(response: import('node:http').ServerResponse, path: string) => void} A page of another origin needs leave to load the element. */
function letPagesEmbed(response, path) {
  if (/\/(element(\/[\w-]+)?\.js|assets\/[\w-]+\.wasm)$/.test(path))
    response.setHeader('Access-Control-Allow-Origin', '*');
}

/**
 * Listens on both of the addresses that `localhost` stands for, or a browser could reach another program by that name.
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @returns {Promise<{ server: import('node:http').Server, address: string }>}
 */
export async function serve(folder, port) {
  // `dev` looks at the disk for each request, so that a new build is served at once.
  const server = createServer(sirv(folder, { dev: true, etag: true, gzip: true, setHeaders: letPagesEmbed }));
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
