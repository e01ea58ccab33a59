import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { controlsDown, DIRECTIONS, scrollTilt } from '../../src/page/gamepad/controls';
import { neighbour, within } from '../../src/page/gamepad/geometry';
import { FIRST_REPEAT_MS, Presses, REPEAT_MS } from '../../src/page/gamepad/presses';
import { pulsesOf, Rumble } from '../../src/page/gamepad/rumble';

const BUTTONS = 'a b x y lb rb lt rt select start l3 r3 up down left right'.split(' ');

const pad = (down = '', axes = [0, 0, 0, 0], mapping = 'standard') => ({
  mapping,
  axes,
  buttons: BUTTONS.map((name) => ({ pressed: down.split(' ').includes(name) })),
});

describe('reading a pad', () => {
  test('a stick at rest or a little off its middle does nothing', () => {
    const drifting = pad('', [0.3, -0.4, 0.15, -0.2]);
    expect(controlsDown(drifting, [])).toEqual([]);
    expect(scrollTilt(drifting)).toEqual([0, 0]);
    expect(scrollTilt(pad('', [0, 0, -1, 1]))).toEqual([-1, 1]);
  });

  test('a stick keeps its direction while it wavers', () => {
    expect(controlsDown(pad('', [0.7, 0.6]), [])).toEqual(['right']);
    expect(controlsDown(pad('', [0.6, 0.7]), ['right'])).toEqual(['right']);
    expect(controlsDown(pad('', [0.4, 0]), ['right'])).toEqual(['right']);
    expect(controlsDown(pad('', [0.4, 0.9]), ['right'])).toEqual(['down']);
    expect(controlsDown(pad('', [0.3, 0]), ['right'])).toEqual([]);
  });

  test('an unknown pad has its first buttons and its first stick', () => {
    const unknown = pad('a up', [-1, 0, 1, 1], '');
    expect(controlsDown(unknown, [])).toEqual(['a', 'left']);
    expect(scrollTilt(unknown)).toEqual([0, 0]);
    expect(controlsDown({ mapping: '', axes: [], buttons: [] }, [])).toEqual([]);
  });
});

describe('presses', () => {
  /** The times at which a held control acts. */
  function hold(presses, down, from, to) {
    const times = Array.from({ length: to - from }, (_, index) => from + index);
    return times.filter((now) => presses.next(pad(down), now));
  }

  test('a direction and a shoulder repeat after a pause, and A acts once', () => {
    const repeated = [0, FIRST_REPEAT_MS, FIRST_REPEAT_MS + REPEAT_MS];
    expect(hold(new Presses(pad()), 'left', 0, 500)).toEqual(repeated);
    expect(hold(new Presses(pad()), 'lb', 0, 500)).toEqual(repeated);
    expect(hold(new Presses(pad()), 'a', 0, 500)).toEqual([0]);
  });

  test('what wakes the pad, or is spent, does nothing until it is let go', () => {
    const presses = new Presses(pad('a'));
    expect(hold(presses, 'a', 0, 500)).toEqual([]);
    expect(presses.next(pad('a down'), 500)).toMatchObject({ control: 'down', withA: false });
    presses.spend();
    expect(hold(presses, 'a down', 501, 1500)).toEqual([]);
    presses.next(pad(), 1500);
    expect(hold(presses, 'a', 1501, 1600)).toEqual([1501]);
  });

  test('A and a direction at the same moment are A, and then the direction with A', () => {
    const presses = new Presses(pad());
    expect([0, 1, 2].map((now) => presses.next(pad('a up'), now))).toMatchObject([
      { control: 'a' },
      { control: 'up', withA: true },
      null,
    ]);
  });

  test('a thumb that rolls onto a diagonal makes no second step', () => {
    const presses = new Presses(pad());
    presses.next(pad('right'), 0);
    expect(hold(presses, 'right up', 1, 100)).toEqual([]);
    expect(presses.next(pad('up'), 100)).toMatchObject({ control: 'up' });
  });
});

describe('moving the focus', () => {
  const at = (name, left, top, width = 100, height = 40) => ({
    name,
    box: { left, top, right: left + width, bottom: top + height },
  });

  test('down takes the next row however short, and right keeps to the row', () => {
    const [from, ...others] = [
      at('from', 200, 0),
      at('short row', 0, 50),
      at('straight below', 200, 200),
      at('far right', 500, 0),
      at('near but lower', 310, 100),
    ];
    expect(neighbour(from.box, others.slice(0, 2), 'down').name).toBe('short row');
    expect(neighbour(from.box, others, 'right').name).toBe('far right');
    expect(neighbour(from.box, others, 'up')).toBeUndefined();
  });

  test('in a grid of any spacing, each direction leads to the next place', () => {
    const size = fc.integer({ min: 20, max: 400 });
    const gap = fc.integer({ min: 0, max: 60 });
    fc.assert(
      fc.property(size, size, gap, (width, height, space) => {
        const grid = Array.from({ length: 25 }, (_, n) =>
          at(n, (n % 5) * (width + space), Math.floor(n / 5) * (height + space), width, height),
        );
        const reached = DIRECTIONS.map((way) => neighbour(grid[12].box, grid, way).name);
        expect(reached).toEqual([7, 17, 11, 13]);
      }),
      { seed: 1 },
    );
  });

  test('from a control that is scrolled away, down leads to the first one in sight', () => {
    const rows = [-300, -100, 10, 200].map((top) => at(top, 0, top));
    const from = within(rows[0].box, at('panel', 0, 0, 100, 300).box);
    expect(neighbour(from, rows, 'down').name).toBe(10);
  });
});

describe('rumble', () => {
  afterEach(() => vi.useRealTimers());

  test('a pattern keeps its pauses, and a longer buzz is harder', () => {
    const [first, second] = pulsesOf([10, 50, 200]);
    expect(second.at - first.duration).toBe(50);
    expect(first.strongMagnitude).toBeLessThan(0.1);
    expect(second.strongMagnitude).toBe(1);
  });

  test('a pop does not cut a blast short, and a pad that refuses does no harm', async () => {
    vi.useFakeTimers();
    const motor = { playEffect: vi.fn(() => Promise.reject(new Error('No motor'))) };
    const rumble = new Rumble();
    for (const [buzz, count] of [
      [55, 1],
      [10, 1],
      [10, 2],
    ]) {
      rumble.play(motor, buzz);
      await vi.advanceTimersByTimeAsync(60);
      expect(motor.playEffect).toHaveBeenCalledTimes(count);
    }
  });
});
