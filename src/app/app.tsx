import { useSignalEffect } from '@preact/signals';
import { Compass } from 'lucide';
import type { JSX } from 'preact';
import { isMode } from '../game/modes';
import { InspectorLoader, type InspectorModule } from '../page/board/inspector-port';
import { stage } from '../page/environment';
import { t as notices } from '../page/messages/notices';
import { t as storage } from '../page/messages/storage';
import { route, type ScreenProps } from '../page/router';
import { Awaited } from '../page/widgets/awaited';
import { Backdrop } from '../page/widgets/backdrop';
import { Notice, NoWebGl } from '../page/widgets/notice';
import { showWarning, Toasts } from '../page/widgets/toasts';
import { storageFailed } from '../storage/local';
import { StudioDoor } from '../studio/door';
import { Dialogs } from '../ui/dialogs/dialogs';
import { LongJob } from '../ui/dialogs/long-job';
import { useFileDrop } from '../ui/library/use-file-drop';
import { PlayRoute } from '../ui/play/play-route';
import { TitleScreen } from '../ui/title/title-screen';
import { t } from './messages/app';
import { TroubleBoundary, TroubleDialog } from './trouble';

type ScreenModule = { default: (props: ScreenProps) => JSX.Element };

/** Screens that are fetched when they are first needed, by the first part of their address. */
const ON_DEMAND = new Map<string, () => Promise<ScreenModule>>([
  ['replays', () => import('../ui/library/library-screen')],
  ['replay', () => import('../ui/viewer/viewer-route')],
  ['tour', () => import('../ui/viewer/viewer-route')],
  ['daily', () => import('../ui/daily/daily-route')],
  ['challenge', () => import('../ui/challenge/challenge-route')],
  ['levels', () => import('../ui/levels/levels-route')],
  ['puzzles', () => import('../ui/puzzles/puzzles-route')],
  ['workshop', () => import('../workshop/workshop-route')],
  ['level', () => import('../workshop/level-route')],
  ['stats', () => import('../ui/stats/stats-screen')],
  ['tictactoe', () => import('../tictactoe/screen')],
]);

/** Apart from the levels, since the title leads straight to the next one. */
const loadMap = (): Promise<ScreenModule> => import('../ui/levels/map-route');

const loadInspector = (): Promise<InspectorModule> => import('../inspector/inspector');

function Screen(props: ScreenProps): JSX.Element {
  const [section = '', detail = ''] = props.route.path.map((part) => part.toLowerCase());
  const load = section === 'levels' && !detail ? loadMap : ON_DEMAND.get(section);
  if (section === '') return <TitleScreen stage={props.stage} />;
  if (section === 'play' && isMode(detail)) return <PlayRoute mode={detail} {...props} />;
  if (load) {
    return (
      <Awaited load={load} refusal={notices.notLoaded()}>
        {({ default: Loaded }) => <Loaded {...props} />}
      </Awaited>
    );
  }
  return (
    <Notice icon={Compass} title={t.nothingHere()}>
      {t.noSuchPage()}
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
    if (storageFailed.value) showWarning(storage.full);
  });
  return (
    <>
      <Backdrop />
      <main class="screen" key={route.value.visit} ref={takeFocus} tabIndex={-1}>
        <TroubleBoundary>
          <InspectorLoader.Provider value={loadInspector}>
            {stage ? <Screen route={route.value} stage={stage} /> : <NoWebGl />}
          </InspectorLoader.Provider>
        </TroubleBoundary>
      </main>
      <Dialogs />
      <StudioDoor />
      <LongJob />
      <TroubleDialog />
      <Toasts />
    </>
  );
}
