import '../page/styles/tokens.css';
import '../page/styles/base.css';
import { render } from 'preact';
import { setUpEnvironment } from '../page/environment';
import { followAddress, route } from '../page/router';
import { dismissLocalToasts } from '../page/widgets/toasts';
import { startRescuing } from '../storage/outbox';
import { cancelReading } from '../storage/reading';
import { App } from './app';
import { goOffline } from './offline';
import { catchErrors } from './trouble';

// The page's entry point. No other module of the page does anything when it is imported.

catchErrors();
followAddress();
setUpEnvironment();
startRescuing();
route.subscribe(cancelReading);
route.subscribe(dismissLocalToasts);

const root = document.getElementById('app');
if (root) render(<App />, root);

// After the first screen's own files, so that fetching all the others does not hold them up.
if (import.meta.env.PROD) addEventListener('load', goOffline);
