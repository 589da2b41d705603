import { defineConfig } from '@playwright/test';
import { ensureChromium } from '../../scripts/lib/browsers.js';

/** These are about what is kept and where the player is. Animations without a GPU would take a sixth of their time. */
const STILL = /(bundles|history|long-games|offline|places|provenance|recording|saving|sharing|unfinished)\.spec/;

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the smallest machine has cores, since tests spend a part of their time waiting.
  workers: 3,
  // Generous, since no test here measures speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'animated', testIgnore: STILL },
    { name: 'still', testMatch: STILL, use: { reducedMotion: 'reduce' } },
  ],
  use: {
    launchOptions: await ensureChromium({ prefersShell: true }),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 15_000,
  },
});
