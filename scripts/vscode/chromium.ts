import { findProgram, run } from '../project';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium(): string {
  const named = process.env.RECESS_CHROMIUM;
  const browser = named ? findProgram(named) : (findProgram(...BROWSERS) ?? installFromDebian());
  if (!browser) {
    throw new Error(
      'Driving code-server needs Chromium. Install it (on Debian: sudo apt-get install chromium), or set RECESS_CHROMIUM to a Chromium or Chrome executable.',
    );
  }
  return browser;
}

function installFromDebian(): string | undefined {
  const apt = findProgram('apt-get');
  if (!apt || process.getuid?.() !== 0) {
    return undefined;
  }
  console.log('Installing chromium with apt-get');
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run(apt, ['update', '-qq'], options);
  run(apt, ['install', '-qq', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
    ...options,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return findProgram(...BROWSERS);
}
