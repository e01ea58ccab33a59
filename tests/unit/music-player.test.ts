import { beforeEach, expect, test, vi } from 'vitest';

// The player's decisions, with tracks that note what they are told and a clock that the test moves.
const tracks = vi.hoisted(() => []);
vi.mock('../../src/audio/music/hall', () => ({
  Hall: class {
    setVolume() {}
  },
}));
vi.mock('../../src/audio/music/track', () => ({
  Track: class {
    constructor(_hall, _score, start) {
      tracks.push(Object.assign(this, { start, level: 0, until: 0 }));
    }
    fade(level) {
      this.level = level;
    }
    playUntil(until) {
      this.until = until;
    }
  },
}));

const SEASIDE = { mood: 'seaside', stretch: 2 };
const newContext = () => ({ currentTime: 0, resume: async () => {} });
let playMusic;
let context;
let alarms;

function wait(seconds) {
  for (const end = context.currentTime + seconds; alarms[0]?.time <= end; ) {
    context.currentTime = alarms[0].time;
    alarms.shift().onended();
  }
}

beforeEach(async () => {
  vi.resetModules();
  tracks.length = 0;
  alarms = [];
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal(
    'ConstantSourceNode',
    class {
      connect() {}
      start() {}
      stop(time) {
        alarms.push(Object.assign(this, { time }));
      }
    },
  );
  ({ playMusic } = await import('../../src/audio/music/player'));
  context = newContext();
  playMusic(context, SEASIDE, 1);
  wait(10);
});

test('the same cue on the next screen plays on', () => {
  playMusic(context, null, 1);
  wait(1);
  playMusic(context, { ...SEASIDE }, 1);
  wait(30);
  expect(tracks).toMatchObject([{ level: 1 }]);
  expect(tracks[0].until).toBeGreaterThan(context.currentTime + 1);
  expect(alarms).toHaveLength(1);
});

test('another cue fades the piece out, and begins within two seconds', () => {
  playMusic(context, { mood: 'calm' }, 1);
  expect(tracks).toMatchObject([{ level: 0 }, { level: 1 }]);
  expect(tracks[1].start).toBeGreaterThan(context.currentTime);
  expect(tracks[1].start).toBeLessThan(context.currentTime + 2);
});

test('tension comes and goes in step with the piece, which does not restart', () => {
  playMusic(context, null, 1);
  playMusic(context, { ...SEASIDE, isTense: true }, 1);
  expect(tracks[1]).toMatchObject({ start: tracks[0].start, level: 1 });
  playMusic(context, SEASIDE, 1);
  expect(tracks).toMatchObject([{ level: 1 }, { level: 0 }]);
});

test('without a cue the music fades, and then nothing more is scheduled', () => {
  playMusic(context, null, 1);
  wait(10);
  expect(tracks).toMatchObject([{ level: 0 }]);
  expect(alarms).toEqual([]);
});

test('a new context goes on from where the old one stopped', () => {
  playMusic(newContext(), SEASIDE, 1);
  expect(tracks[1]).toMatchObject({ start: tracks[0].start - context.currentTime, level: 1 });
});
