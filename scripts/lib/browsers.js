/** Finding browsers for tests and benchmarks. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run, which } from './programs.js';
import { fail, say } from './project.js';

/** @param {(string | undefined)[]} paths */
const firstPresent = (paths) => paths.find((path) => path && existsSync(path));
const programFolders = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)']].flatMap((folder) => folder ?? []);

async function findChromium() {
  const { chromium } = await import('@playwright/test');
  return firstPresent([
    process.env.CHROME_PATH,
    chromium.executablePath(),
    ...['google-chrome', 'chromium', 'chromium-browser'].map(which),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...programFolders.flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
  ]);
}

export const findFirefox = () =>
  firstPresent([
    process.env.FIREFOX_PATH,
    ...['firefox', 'firefox-esr'].map(which),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...programFolders.map((folder) => join(folder, 'Mozilla Firefox/firefox.exe')),
  ]);

/**
 * Playwright's options for launching a Chromium, which is installed first if there is none. The headless shell is the
 * same engine without the browser's own windows, and runs the tests in three quarters of the time.
 */
export async function ensureChromium({ prefersShell = false } = {}) {
  if (!(await findChromium())) {
    say('Downloading Chromium for the browser tests');
    const attempt = run({ stdout: 2, stderr: 2, reject: false });
    const { failed } = await attempt`playwright install chromium --no-shell`;
    if (failed && process.getuid?.() === 0 && which('apt-get')) {
      say('That failed, so installing the system’s Chromium');
      await attempt`apt-get update`;
      await attempt`apt-get install -y chromium`;
    }
  }
  const shell = prefersShell && !process.env.CHROME_PATH && which('chromium-headless-shell');
  const executablePath = shell || (await findChromium());
  if (!executablePath)
    fail('Chrome or Chromium is needed, and none could be installed. Install one, or set CHROME_PATH.');
  return { executablePath, args: ['--disable-background-networking', '--disable-quic'] };
}
