/** Firefox and WebKit behind one small interface: `open`, `run` a script, `press` buttons at a point, `close`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

/** It waits up to two minutes, since these browsers share the machine with Chromium's tests. */
export async function until(what, check) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await check().catch(() => false)) return;
    await sleep(100);
  }
  throw new Error(`timed out waiting until ${what}`);
}

export async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (script) => page.evaluate(script),
    async press({ x, y }, buttons) {
      await page.mouse.move(x, y);
      for (const button of buttons) await page.mouse.down({ button });
      for (const button of buttons) await page.mouse.up({ button });
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Under Xvfb, WebKit's painting threads now and then crash inside Mesa's software OpenGL. */
const WITHOUT_OPENGL = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    env: { ...process.env, ...WITHOUT_OPENGL },
    stdio: 'ignore',
  });
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  try {
    await until('WebKitWebDriver answers', () => call('GET', '/status'));
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      run: (script) => call('POST', `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      press({ x, y }, buttons) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          ...['pointerDown', 'pointerUp'].flatMap((type) =>
            buttons.map((name) => ({ type, button: ['left', 'middle', 'right'].indexOf(name) })),
          ),
        ];
        return call('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => call('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
