import '../page/styles/tokens.css';
import '../page/styles/base.css';
import { render } from 'preact';
import { describeError } from '../game/refusal-words';
import { guardAgainstSlips } from '../page/double-tap';
import { setUpEnvironment } from '../page/environment';
import { handOnFocus } from '../page/hand-on-focus';
import { awaitInstallOffer } from '../page/installing';
import { followAddress, route } from '../page/router';
import { followLanguage } from '../page/speak';
import { followDate } from '../page/today';
import { dismissLocalToasts, showFailure } from '../page/widgets/toasts';
import { openStorage } from '../storage/open';
import { cancelWork } from '../storage/slices';
import { openDialog } from '../ui/dialogs/dialogs';
import { App } from './app';
import { COLLECTIONS } from './collections';
import { goOffline } from './offline';
import { endSplash } from './splash';
import { catchErrors } from './trouble';

// The page's entry point. No other module of the page does anything when it is imported.

function start(root: HTMLElement): void {
  catchErrors();
  followAddress();
  followDate();
  guardAgainstSlips();
  handOnFocus();
  awaitInstallOffer();
  route.subscribe(cancelWork);
  route.subscribe(dismissLocalToasts);
  addEventListener('gamepadconnected', () =>
    import('../page/gamepad/driver').then(
      ({ welcomePad }) => welcomePad(() => openDialog('settings')),
      (error) => showFailure(describeError(error)),
    ),
  );

  // No screen is drawn before the player's progress is known, so that none shows a level as locked.
  void Promise.all([openStorage(COLLECTIONS), setUpEnvironment(), followLanguage()]).then(() =>
    render(<App />, root),
  );

  // After the first screen's own files, so that fetching all the others does not hold them up.
  void endSplash(root).then(() => import.meta.env.PROD && goOffline());
}

// browser-check.js takes this element away from a browser that is too old.
const root = document.getElementById('app');
if (root) start(root);
