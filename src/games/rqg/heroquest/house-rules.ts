import type { HouseRule } from '#engine/table.ts';
import { isHeroquester } from './state.ts';

export const MUST_SUCCEED: HouseRule = {
  id: 'will-must-succeed',
  label: 'Whoever wills a change in a contest must also succeed',
  otherwise: 'The better multiple wins, even when both rolls miss.',
  concerns: isHeroquester,
};
