import { expect, test, vi } from 'vitest';
import { LookAhead } from '../../src/bot/look-ahead';
import { solve } from '../../src/bot/solver/solve';
import { createSetup } from '../../src/game/setup';
import { DOUBLE_TAP_MS } from '../../src/page/double-tap';
import { createRecord } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { SolverHelp } from '../../src/ui/puzzles/solver-help';
import { TOWER } from '../fixtures/tower-puzzle';

vi.mock('../../src/audio/sounds', () => ({ playSound: () => {} }));
vi.mock('../../src/storage/progress/puzzles', () => ({ notePuzzleHelp: () => {} }));
vi.mock('../../src/ui/coach/ask-bot', () => ({
  askBot(_job, { observation }, { done }) {
    done(solve(LookAhead.from(observation)));
    return () => {};
  },
}));

test('a double tap on Hint shows only the taffy', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const help = new SolverHelp({
    session: new Session(createRecord(createSetup({ mode: 'rush', level: TOWER }))),
    display: { scene: { skip() {}, wake() {}, touch: { showHint() {} } } },
    hints: { clear() {} },
    advice: {},
    announcement: {},
  } as never);
  help.hint('tap');
  await vi.waitUntil(() => help.verdict.value);
  help.hint('tap');
  expect(help.showsMove.value).toBe(false);
  now.mockReturnValue(DOUBLE_TAP_MS);
  help.hint('tap');
  expect(help.showsMove.value).toBe(true);
});
