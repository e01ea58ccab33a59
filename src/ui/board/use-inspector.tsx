import './use-inspector.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cursor } from '../../controller/stepper';
import type * as InspectorModule from '../../inspector';
import { messageOf } from '../widgets/awaited';
import { showFailure } from '../widgets/toasts';
import { useKeys } from '../widgets/use-keys';
import type { BoardDisplay } from './board-display';

type Inspection = InspectorModule.Inspection;

export interface InspectorHost {
  readonly display: BoardDisplay;
  readonly live: boolean;
  readonly startsOpen: boolean;
  /** Brings the game to rest and says where it stands; null if it is not to be inspected here. */
  prepare(): Cursor | null;
  /** Called with null once the inspector has finished its move and gone. */
  attach(inspection: Inspection | null): void;
}

interface InspectorSlot {
  readonly inspection: Inspection | null;
  readonly panel: JSX.Element | null;
  readonly overlay: JSX.Element | null;
  readonly toggle: () => void;
}

/** Fetches the inspector when it is first wanted, and opens it on a screen's board. */
export function useInspector(host: InspectorHost): InspectorSlot {
  const [wanted, setWanted] = useState(host.startsOpen);
  const [module, setModule] = useState<typeof InspectorModule | null>(null);
  const [inspection, setInspection] = useState<Inspection | null>(null);
  const latest = useRef(host);
  latest.current = host;
  const toggle = (): void => setWanted((open) => !open);
  useKeys({ i: toggle });

  useLayoutEffect(() => {
    if (!wanted || module) return;
    import('../../inspector').then(
      (loaded) => setModule(() => loaded),
      (error) => {
        showFailure(messageOf(error));
        setWanted(false);
      },
    );
  }, [wanted, module]);

  useLayoutEffect(() => {
    if (!wanted || !module) return;
    const { display, live, prepare, attach } = latest.current;
    const cursor = prepare();
    if (!cursor) return setWanted(false);
    const opened = new module.Inspection(cursor, display, live);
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

  const isOpen = module && inspection?.display === host.display;
  return {
    inspection: isOpen ? inspection : null,
    panel: isOpen ? <module.Panel inspection={inspection} onClose={toggle} /> : null,
    overlay: isOpen ? <module.Overlay inspection={inspection} /> : null,
    toggle,
  };
}
