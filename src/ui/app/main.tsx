import { render } from 'solid-js/web';
import './theme.css';
import './base.css';
import { App } from './App.tsx';
import { Insecure } from './Insecure.tsx';

// Lists show every game's characters before any game's screens are loaded.
import.meta.glob('../games/*/accent.css', { eager: true });

// `public/supported.js` takes this element away from a browser that is too old.
const root = document.getElementById('app');
if (root) render(() => (isSecureContext ? <App /> : <Insecure />), root);
