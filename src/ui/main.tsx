import './styles/tokens.css';
import './styles/base.css';
import { render } from 'preact';
import { App } from './app';
import { goOffline } from './offline';

const root = document.getElementById('app');
if (root) render(<App />, root);

// After the first screen's own files, so that fetching all the others does not hold them up.
if (import.meta.env.PROD) addEventListener('load', goOffline);
