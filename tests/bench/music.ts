// Renders the music offline in Chromium, measures it, and writes it out as WAV files.
// MUSIC=dawn,fog picks pieces, and MUSIC_SECONDS=30 renders only the start of each.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findBrowser } from '../../.ci/find-browser.js';
import { PIECES } from '../../src/audio/music/pieces';
import { loudnessOf } from './loudness';

const FOLDER = 'node_modules/.cache/bench/music';
const rate = Number(process.env.MUSIC_RATE ?? 48_000);
const limit = Number(process.env.MUSIC_SECONDS ?? 600);
const names = process.env.MUSIC?.split(',') ?? PIECES.map(({ name }) => name);
const TENSE_SECONDS = 30;

function wavOf(data) {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + data.length, 4);
  header.writeUInt32LE(16, 16);
  // Plain samples, in two channels, four bytes to a pair, and 16 bits each.
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(2, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(4 * rate, 28);
  header.writeUInt16LE(4, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

const round = (number) => Number(number.toFixed(1));

async function measure(name, page) {
  const { samples, peak } = await page.evaluate(() => probe.collect());
  const data = Buffer.from(samples, 'base64');
  writeFileSync(`${FOLDER}/${name}.wav`, wavOf(data));
  const { whole, loudest } = loudnessOf(
    new Int16Array(data.buffer, data.byteOffset, data.length / 2),
    rate,
  );
  return { peak: round(20 * Math.log10(peak)), whole: round(whole), loudest: round(loudest) };
}

const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    lib: { entry: 'tests/bench/music-probe.js', name: 'probe', formats: ['iife'] },
  },
});
mkdirSync(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const render = (job) => page.evaluate((job) => probe.renderPiece(job), { rate, limit, ...job });
  const session = await browser.newBrowserCDPSession();
  async function processorSeconds() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  const pieces = {};
  for (const name of names) {
    const before = await processorSeconds();
    const seconds = await render({ name });
    const spent = (await processorSeconds()) - before;
    const { peak, whole, loudest } = await measure(name, page);
    await render({ name, isTense: true, limit: Math.min(limit, TENSE_SECONDS) });
    const tense = await measure(`${name}-tense`, page);
    pieces[name] = {
      seconds: Math.round(seconds),
      'peak, dBFS': peak,
      LUFS: whole,
      'loudest 400 ms': loudest,
      'tense peak': tense.peak,
      'tense LUFS': tense.whole,
      '% of a core': round((100 * spent) / seconds),
    };
  }
  console.table(pieces);

  const sounds = {};
  for (const name of ['swap', 'pop', 'craft', 'boom', 'win']) {
    await page.evaluate((job) => probe.renderSound(job), { name, rate });
    const { peak, loudest } = await measure(`sound-${name}`, page);
    sounds[name] = { 'peak, dBFS': peak, 'loudest 400 ms': loudest };
  }
  console.table(sounds);
  console.log(`At full volume and ${rate} Hz. The WAV files are in ${FOLDER}.`);
} finally {
  await browser.close();
}
