import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hashText } from '../../src/game/random';
import { eventLog } from '../../src/replay/formats/event-log';
import { openBytes, openText } from '../../src/replay/formats/open';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { lastOfMainLine } from '../../src/replay/record';
import { reportPosition } from '../../src/replay/report';

// If one of these fails, players' games no longer open as they were. Never edit the samples.
describe.each(readdirSync('tests/fixtures/frozen'))('format %s', (version) => {
  const folder = `tests/fixtures/frozen/${version}`;
  const samples = JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'));

  test.each(samples)('$file, and its link', ({ file, link, result, size, eventHash }) => {
    const bytes = readFileSync(`${folder}/${file}`);
    expect(writeGameFile(openBytes(bytes))).toMatchObject(JSON.parse(String(bytes)));
    for (const record of [openBytes(bytes), openText(link)]) {
      const last = lastOfMainLine(record);
      expect(reportPosition(record, last)).toMatchObject(result);
      expect(record.size).toBe(size);
      expect(
        hashText(
          [...eventLog(record, last)]
            .slice(1)
            .map(({ text }) => text)
            .join(''),
        ),
      ).toBe(eventHash);
    }
  });
});

test('the sample that ships with the game is a three-star win', () => {
  const record = openBytes(readFileSync('assets/sample.taffy.json'));
  expect(record.position.score).toBeGreaterThanOrEqual(record.setup.rules.stars[2]);
});
