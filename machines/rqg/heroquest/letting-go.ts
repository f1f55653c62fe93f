import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import { letGo } from '#games/rqg/heroquest/concentration.ts';
import type { HeroProcedure } from './setup.ts';
import { heroSetup } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const machine = heroSetup<Input>().createMachine({
  id: 'hero.letting-go',
  context: opening(undefined),
  initial: 'concentrating',
  states: {
    concentrating: { always: 'released' },
    released: { type: 'final', entry: { type: 'record', params: ({ context }) => letGo(context) } },
  },
});

export const lettingGo: HeroProcedure<Input> = { machine, input, agency: 'clerical', title: () => 'Concentration' };
