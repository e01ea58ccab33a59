import './use-inspector.css';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeError } from '../../game/refusal-words';
import type { Cursor } from '../../replay/cursors';
import { dropParameter } from '../router';
import { showFailure } from '../widgets/toasts';
import { useKeys } from '../widgets/use-keys';
import {
  type BoardInspector,
  type InspectedBoard,
  InspectorLoader,
  type InspectorModule,
  type Opening,
} from './inspector-port';

export interface InspectorHost extends InspectedBoard {
  readonly startsOpen: boolean;
  /** For the first time that it opens. */
  readonly opening?: Opening;
  /** Brings the game to rest and says where it stands; null if it is not to be inspected here. */
  prepare(): Cursor | null;
  /** Called with null once the inspector has finished its move and gone. */
  attach(inspection: BoardInspector | null): void;
}

interface InspectorSlot {
  readonly inspection: BoardInspector | null;
  readonly panel: JSX.Element | null;
  readonly overlay: JSX.Element | null;
  readonly toggle: () => void;
}

/** Fetches the inspector when it is first wanted, and opens it on a screen's board. */
export function useInspector(host: InspectorHost): InspectorSlot {
  const load = useContext(InspectorLoader);
  const [wanted, setWanted] = useState(host.startsOpen);
  const [module, setModule] = useState<InspectorModule | null>(null);
  const [inspection, setInspection] = useState<BoardInspector | null>(null);
  const opening = useRef(host.opening ?? {});
  const latest = useRef(host);
  latest.current = host;
  const toggle = (): void => {
    dropParameter('inspect');
    dropParameter('step');
    setWanted((open) => !open);
  };
  useKeys({ i: toggle });

  useLayoutEffect(() => {
    if (!wanted || module) return;
    load().then(
      (loaded) => setModule(() => loaded),
      (error) => {
        showFailure(describeError(error));
        setWanted(false);
      },
    );
  }, [wanted, module]);

  useLayoutEffect(() => {
    if (!wanted || !module) return;
    const { prepare, attach, ...board } = latest.current;
    const cursor = prepare();
    if (!cursor) return setWanted(false);
    const opened = module.inspect(cursor, board, opening.current);
    opening.current = {};
    // A move that the player has made belongs to the game, even if the page goes before its last step.
    const finish = (): void => opened.act((stepper) => stepper.finish());
    addEventListener('pagehide', finish);
    attach(opened);
    setInspection(opened);
    return () => {
      removeEventListener('pagehide', finish);
      finish();
      attach(null);
      setInspection(null);
    };
  }, [wanted, module, host.display]);

  const isOpen = inspection?.display === host.display;
  return {
    inspection: isOpen ? inspection : null,
    panel: isOpen ? inspection.panel(toggle) : null,
    overlay: isOpen ? inspection.overlay() : null,
    toggle,
  };
}
