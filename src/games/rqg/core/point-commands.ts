import * as v from 'valibot';
import type { Form } from '#engine/command.ts';
import type { Fields, Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { counted } from '#engine/words.ts';
import type { RqgEvent, RqgWorld } from './define.ts';
import { command } from './define.ts';
import {
  ceilingOf,
  changePoints,
  floorOf,
  maximumOf,
  type Pool,
  pointName,
  pointsOf,
  pool,
  poolName,
  poolsOf,
  restorePoints,
  setPoints,
  withMinus,
} from './points.ts';

const MOST = 999;

function amountFields(how: string, pool: Pool, left: number, full: number, written: number): Fields {
  const number = { kind: 'number', key: how, max: MOST } as const;
  if (how === 'set')
    return [
      { ...number, label: 'Points now', min: Math.max(-MOST, floorOf(pool)), max: full, initial: Math.min(left, full) },
    ];
  if (how === 'full') {
    return [
      {
        ...number,
        label: 'Points when full',
        hint: 'Type 0 to have it worked out from the characteristics.',
        min: 0,
        initial: written,
      },
    ];
  }
  // Only wounds go below 0.
  const max = how === 'lose' && pool !== 'hit' ? Math.max(1, left) : MOST;
  const tooMuch = max < MOST ? `You have only ${counted(left, pointName(pool))}.` : undefined;
  return [{ ...number, label: 'Points', min: 1, max, tooMuch, initial: 1, presets: [1, 2, 3, 4, 5].slice(0, max) }];
}

function eventsFor(world: RqgWorld, pool: Pool, values: Values): RqgEvent[] {
  const how = values.text('how');
  const points = values.number(how);
  if (how === 'lose') return changePoints(world, pool, -points);
  if (how === 'regain') return restorePoints(world, pool, points);
  if (how === 'set' || typeof pool !== 'string') return setPoints(world, pool, points);
  return [{ type: 'rqg.maximum-set', pool, from: world.sheet.maxima[pool], to: points || undefined }];
}

function pointsForm(world: RqgWorld, pool: Pool): Form {
  const [title, left, working] = [poolName(pool), pointsOf(world, pool), maximumOf(world, pool)];
  const full = ceilingOf(world, pool);
  const isWounded = pool === 'hit' && world.sheet.wounded > 0;
  const options = [
    working && (pool === 'hit' || left > 0) && { id: 'lose', label: pool === 'hit' ? 'Lose' : 'Spend' },
    left < full && { id: 'regain', label: pool === 'hit' ? 'Heal' : 'Regain' },
    working && { id: 'set', label: 'Set' },
    typeof pool === 'string' && { id: 'full', label: 'Maximum' },
  ].filter((option) => typeof option === 'object');
  const written = typeof pool === 'string' ? (world.sheet.maxima[pool] ?? 0) : 0;

  return {
    title: working ? `${title}: ${withMinus(left)} of ${working.result}` : title,
    help: working
      ? isWounded
        ? 'This is for general damage. To heal a wound, tap it on the body.'
        : undefined
      : 'These follow from your characteristics, once those are on the sheet.',
    working,
    fields: [
      { kind: 'one', key: 'how', label: 'Change', options },
      (above) => amountFields(above.text('how'), pool, left, full, written),
    ],
    other: left < full && linkTo('Restore all', restoreAll, { pool }),
  };
}

const input = v.object({ pool });
const eachPool = ({ sheet }: RqgWorld): { pool: Pool }[] => poolsOf(sheet).map((each) => ({ pool: each }));

export const restoreAll = command({
  id: 'rqg.restore-all',
  input,
  examples: eachPool,
  title: ({ input }) => poolName(input.pool),
  decide: (world) => restorePoints(world, world.input.pool),
});

/** Spends, wounds, heals or corrects one pool, under the working of its maximum. */
export const adjustPoints = command({
  id: 'rqg.adjust-points',
  input,
  examples: eachPool,
  title: ({ input }) => poolName(input.pool),
  refusal: (world) =>
    typeof world.input.pool === 'string' || maximumOf(world, world.input.pool)
      ? undefined
      : firmly('That is not on the sheet.'),
  form: (world) => pointsForm(world, world.input.pool),
  decide: (world, values) => eventsFor(world, world.input.pool, values),
});
