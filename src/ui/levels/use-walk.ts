import { useLayoutEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../../page/environment';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { readLocal, writeLocal } from '../../storage/local';
import { levelWins, nextLevel } from '../../storage/progress/level-progress';
import { stretchOf } from './stretches';

/** How long the lock takes to come off, in stop.css. */
const UNLOCK_MS = 550;
/** How long a cheer outlasts the walk. */
const CHEER_MS = 2000;

export type Phase = 'walking' | 'unlocking' | 'standing';

interface Walk {
  /** Where the marker is bound, or stands. */
  readonly level: number;
  readonly phase: Phase;
  /** The walk has just led into a new stretch. */
  readonly isCheering: boolean;
  readonly arrive: () => void;
  /** Opens the level at once. Null if the map is to stay. */
  readonly skip: (() => void) | null;
}

/** The level after the one that `from` names, if that has been won. */
function levelAfter(from: string | null): number | null {
  const number = /^\d+$/.test(from ?? '') ? Number(from) : 0;
  return levelWins.get(number) && number < BOARDWALK.length ? number + 1 : null;
}

/** The marker's walk to a level that a win has opened. With `from`, that level then starts. */
export function useWalk(from: string | null): Walk {
  const [onward] = useState(() => levelAfter(from));
  const level = onward ?? nextLevel();
  const [isNews] = useState(() => onward !== null || level > Number(readLocal('map').shown ?? 1));
  const [phase, setPhase] = useState<Phase>(
    isNews && !reducedMotion.value ? 'walking' : 'standing',
  );
  const [isCheering, setCheering] = useState(isNews && stretchOf(level) > stretchOf(level - 1));
  function skip(): void {
    setPhase('standing');
    setCheering(false);
  }
  // The map leaves no entry in the history, or Back would lead straight here again.
  const goOn = (): void => location.replace(`#/levels/${onward}`);

  useLayoutEffect(() => {
    if (level === nextLevel()) writeLocal('map', { shown: level });
  }, [level]);

  useLayoutEffect(() => {
    if (phase === 'standing' && !isCheering && onward) goOn();
  }, [phase, isCheering]);

  useLayoutEffect(() => {
    if (!isCheering || phase !== 'standing') return;
    const timer = setTimeout(() => setCheering(false), CHEER_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  useLayoutEffect(() => {
    if (phase !== 'unlocking') return;
    const timer = setTimeout(() => setPhase('standing'), UNLOCK_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  useLayoutEffect(() => {
    if (!onward) return;
    const onKey = ({ repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (!(repeat || altKey || ctrlKey || metaKey)) skip();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return {
    level,
    phase,
    isCheering,
    arrive: () => setPhase((now) => (now === 'walking' ? 'unlocking' : now)),
    skip: onward ? skip : null,
  };
}
