import { chromium } from 'playwright-core';
import { run } from './programs.js';

/** The system's Chromium, or the one that CHROMIUM names. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? run('sh', ['-c', 'command -v chromium || command -v chromium-browser']).stdout.trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking'],
  });
