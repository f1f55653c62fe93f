export { Asking } from './Asking.tsx';
export { History } from './History.tsx';
