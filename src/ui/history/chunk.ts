export { Asking } from './Asking.tsx';
export { ChroniclePage } from './ChroniclePage.tsx';
export { History } from './History.tsx';
