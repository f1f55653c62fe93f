import { render } from 'solid-js/web';
import './styles/theme.css';
import './styles/base.css';
import { App } from './shell/App.tsx';
import { Insecure } from './shell/Insecure.tsx';

// `public/supported.js` takes this element away from a browser that is too old.
const root = document.getElementById('app');
if (root) render(() => (isSecureContext ? <App /> : <Insecure />), root);
