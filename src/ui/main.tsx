import { render } from 'solid-js/web';
import './styles/theme.css';
import './styles/base.css';
import { App } from './shell/App.tsx';

render(() => <App />, document.getElementById('app') as HTMLElement);
