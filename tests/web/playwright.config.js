import { defineConfig } from '@playwright/test';
import { ensureChromium } from '../../scripts/lib/browsers.js';

/** Chromium draws its address bar's popups as two web pages in every new window, which costs more than most tests do. */
const COSTLY = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Only the last `--disable-features` counts, so it repeats those that Playwright turns off. */
const OFF_IN_PLAYWRIGHT = `
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
  ThirdPartyStoragePartitioning msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn`.match(/\w+/g);

const launchOptions = await ensureChromium();
launchOptions.args.push(`--disable-features=${[...COSTLY, ...OFF_IN_PLAYWRIGHT]}`);

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous, since no test here measures speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 15_000,
  },
});
