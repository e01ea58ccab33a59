import { Compass } from 'lucide';
import type { JSX } from 'preact';
import { isMode } from '../rules/modes';
import { Dialogs } from './dialogs/dialogs';
import { PlayRoute } from './play/play-route';
import { type Route, route } from './router';
import { TitleScreen } from './title/title-screen';
import { Backdrop } from './widgets/backdrop';
import { Notice } from './widgets/notice';
import { Toasts } from './widgets/toasts';

function screenFor(current: Route): JSX.Element {
  const [section = '', detail = ''] = current.path;
  const mode = detail.toLowerCase();
  if (section === '') return <TitleScreen />;
  if (section === 'play' && isMode(mode)) return <PlayRoute mode={mode} route={current} />;
  return (
    <Notice icon={Compass} title="Nothing here">
      There is no page at this address. The link may have been mistyped or cut short.
    </Notice>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Backdrop />
      <main class="screen" key={route.value.visit}>
        {screenFor(route.value)}
      </main>
      <Dialogs />
      <Toasts />
    </>
  );
}
