import '../page/styles/tokens.css';
import '../page/styles/base.css';
import { render } from 'preact';
import { setUpEnvironment } from '../page/environment';
import { awaitInstallOffer } from '../page/installing';
import { followAddress, route } from '../page/router';
import { dismissLocalToasts } from '../page/widgets/toasts';
import { openStorage } from '../storage/open';
import { cancelWork } from '../storage/slices';
import { App } from './app';
import { COLLECTIONS } from './collections';
import { goOffline } from './offline';
import { catchErrors } from './trouble';

// The page's entry point. No other module of the page does anything when it is imported.

catchErrors();
followAddress();
awaitInstallOffer();
const opening = openStorage(COLLECTIONS);
setUpEnvironment();
route.subscribe(cancelWork);
route.subscribe(dismissLocalToasts);

// No screen is drawn before the player's progress is known, so that none shows a level as locked.
const root = document.getElementById('app');
void opening.then(() => root && render(<App />, root));

// After the first screen's own files, so that fetching all the others does not hold them up.
if (import.meta.env.PROD) addEventListener('load', goOffline);
