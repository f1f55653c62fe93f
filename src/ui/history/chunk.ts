export { RuleView } from '#ui/rule/RuleView.tsx';
export { Asking } from './Asking.tsx';
export { History } from './History.tsx';
