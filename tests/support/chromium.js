import { chromium } from 'playwright-core';
import { run } from './programs.js';

/** The system's Chromium, or the one that CHROMIUM names. */
export const chromiumPath = () => process.env.CHROMIUM ?? run('sh', ['-c', 'command -v chromium || command -v chromium-browser']).stdout.trim();

export const CHROMIUM_FLAGS = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking'];

export const launchChromium = (flags = []) => chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] });
