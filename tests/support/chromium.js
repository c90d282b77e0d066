import { chromium } from 'playwright-core';
import { run } from './programs.js';

/** The system's Chromium, or the one that CHROMIUM names. */
export const chromiumPath = () => process.env.CHROMIUM ?? run('sh', ['-c', 'command -v chromium || command -v chromium-browser']).stdout.trim();

export const CHROMIUM_FLAGS = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking'];

/**
 * The address bar's pop-ups are pages of their own, which cost each new window a second. Only the last such
 * flag counts, so this one repeats those of Playwright's that the tests rely on.
 */
const UNWANTED_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter', 'PaintHolding', 'ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled'];

export const launchChromium = (flags = []) => chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, `--disable-features=${UNWANTED_FEATURES}`, ...flags] });
