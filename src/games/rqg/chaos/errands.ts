import * as v from 'valibot';
import { effectSchema } from '../core/effects.ts';
import { chaosOf } from './corruption.ts';
import { errand } from './define.ts';

const input = v.object({ effect: effectSchema });

/** Whoever sees it sent must not learn whether it took hold. */
export const frightening = errand({
  id: 'chaos.frightening',
  input,
  decide: ({ sheet, input: { effect } }) => [chaosOf(sheet) === 0 && { type: 'rqg.effect-began', effect }],
});

/** Its id is stored on the witness's sheet, which must not say that Chaos was behind it, nor the table's thread who. */
export const shaking = errand({
  id: 'rqg.shaking',
  input,
  isSecret: () => true,
  decide: ({ input: { effect } }) => [{ type: 'rqg.effect-began', effect }],
});
