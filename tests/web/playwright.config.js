import { defineConfig } from '@playwright/test';
import { ensureChromium } from '../../scripts/lib/browsers.js';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Twice the cores of the smallest machine, since tests spend a part of their time waiting.
  workers: 4,
  // Generous, since no test here measures speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: await ensureChromium({ prefersShell: true }),
    // Without a GPU, every pixel and every frame is paid for in time. This is the least that has a desktop's layout.
    viewport: { width: 1024, height: 640 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 15_000,
  },
});
