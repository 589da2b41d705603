#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.js';

const USUAL_PORT = 8080;
const USAGE = `Usage: minesweeper [--port N]

Serves the game on localhost, at port ${USUAL_PORT} unless that is taken or N is given.`;

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(`minesweeper: ${message}`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ options: { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } } })
      .values;
  } catch (error) {
    return stop(`${Object(error).message}\n\n${USAGE}`);
  }
}

/** @param {string | undefined} port */
async function start(port) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    stop(`the port must be a whole number from 0 to 65535, not "${port}".`);
  }
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(site)) stop('the game is not built. Run `npm run build` first.');
  try {
    return await serve(site, Number(port ?? USUAL_PORT));
  } catch (error) {
    const { code, message } = Object(error);
    if (code !== 'EADDRINUSE') stop(`cannot listen on port ${port ?? USUAL_PORT}: ${message}`);
    if (port !== undefined) stop(`port ${port} is in use. Choose another with --port.`);
    console.log(`Port ${USUAL_PORT} is in use. Browsers keep games and history by port, so this one starts empty.`);
    return serve(site, 0);
  }
}

const { port, help } = readArguments();
console.log(help ? USAGE : `\nMinesweeper is at ${(await start(port)).address}\nCtrl+C stops it.`);
