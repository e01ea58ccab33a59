import { useSignalEffect } from '@preact/signals';
import { Compass } from 'lucide';
import type { JSX } from 'preact';
import { isMode } from '../rules/modes';
import { storageFailed } from '../storage/local';
import type { Stage } from '../view/stage/stage';
import { Dialogs } from './dialogs/dialogs';
import { LongReading } from './dialogs/long-reading';
import { stage } from './environment';
import { useFileDrop } from './library/use-file-drop';
import { PlayRoute } from './play/play-route';
import { type Route, route } from './router';
import { TitleScreen } from './title/title-screen';
import { TroubleBoundary, TroubleDialog } from './trouble';
import { Awaited } from './widgets/awaited';
import { Backdrop } from './widgets/backdrop';
import { Notice, NoWebGl } from './widgets/notice';
import { showFailure, Toasts } from './widgets/toasts';

export interface ScreenProps {
  readonly route: Route;
  readonly stage: Stage;
}

type ScreenModule = { default: (props: ScreenProps) => JSX.Element };

/** Screens that are fetched when they are first needed, by the first part of their address. */
const ON_DEMAND = new Map<string, () => Promise<ScreenModule>>([
  ['replays', () => import('./library/library-screen')],
  ['replay', () => import('./viewer/viewer-route')],
  ['daily', () => import('./daily/daily-route')],
  ['levels', () => import('./levels/levels-route')],
  ['tictactoe', () => import('../tictactoe/screen')],
]);

function Screen(props: ScreenProps): JSX.Element {
  const [section = '', detail = ''] = props.route.path.map((part) => part.toLowerCase());
  const load = ON_DEMAND.get(section);
  if (section === '') return <TitleScreen stage={props.stage} />;
  if (section === 'play' && isMode(detail)) return <PlayRoute mode={detail} {...props} />;
  if (load) {
    return (
      <Awaited load={load} refusal="This screen did not load">
        {({ default: Loaded }) => <Loaded {...props} />}
      </Awaited>
    );
  }
  return (
    <Notice icon={Compass} title="Nothing here">
      There is no page at this address. The link may have been mistyped or cut short.
    </Notice>
  );
}

/** A new screen takes the focus from the link that led to it, which is gone. */
function takeFocus(screen: HTMLElement | null): void {
  if (route.peek().visit > 0) screen?.focus();
}

export function App(): JSX.Element {
  useFileDrop();
  useSignalEffect(() => {
    if (!storageFailed.value) return;
    showFailure(
      'This browser’s storage is full or switched off, so your games may be lost when you close the tab. ' +
        'You can play on, and save any game as a file from its replay.',
    );
  });
  return (
    <>
      <Backdrop />
      <main class="screen" key={route.value.visit} ref={takeFocus} tabIndex={-1}>
        <TroubleBoundary>
          {stage ? <Screen route={route.value} stage={stage} /> : <NoWebGl />}
        </TroubleBoundary>
      </main>
      <Dialogs />
      <LongReading />
      <TroubleDialog />
      <Toasts />
    </>
  );
}
