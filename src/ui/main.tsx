import { render } from 'solid-js/web';
import './styles/theme.css';
import './styles/base.css';
import { App } from './shell/App.tsx';
import { Insecure } from './shell/Insecure.tsx';

render(() => (isSecureContext ? <App /> : <Insecure />), document.getElementById('app') as HTMLElement);
