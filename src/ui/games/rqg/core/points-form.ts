import type { Fields, Values } from '#engine/field.ts';
import {
  changePoints,
  floorOf,
  maximumOf,
  type Pool,
  pointsOf,
  poolName,
  restorePoints,
  setPoints,
} from '#games/rqg/core/points.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveRqg } from './seat.ts';

const MOST = 999;

function amountFields(how: string, pool: Pool, left: number, full: number, written: number): Fields {
  const number = { kind: 'number', key: how, max: MOST } as const;
  if (how === 'set')
    return [
      { ...number, label: 'Points now', min: Math.max(-MOST, floorOf(pool)), max: full, initial: Math.min(left, full) },
    ];
  if (how === 'full') {
    return [
      { ...number, label: 'Points when full', hint: '0 to follow the characteristics.', min: 0, initial: written },
    ];
  }
  // Only wounds go below 0.
  const max = how === 'lose' && pool !== 'hit' ? Math.max(1, left) : MOST;
  return [{ ...number, label: 'Points', min: 1, max, initial: 1, presets: [1, 2, 3, 4, 5].slice(0, max) }];
}

function eventsFor(active: ActiveRqg, pool: Pool, values: Values): RqgEvent[] {
  const [world, how] = [active.world(), values.text('how')];
  const points = values.number(how);
  if (how === 'lose') return changePoints(world, pool, -points);
  if (how === 'regain') return restorePoints(world, pool, points);
  if (how === 'set' || typeof pool !== 'string') return setPoints(world, pool, points);
  return [{ type: 'rqg.maximum-set', pool, from: world.sheet.maxima[pool], to: points || undefined }];
}

/** Spends, wounds, heals or corrects one pool, under the working of its maximum. */
export function editPoints(active: ActiveRqg, pool: Pool): void {
  const [title, left, working] = [poolName(pool), pointsOf(active.world(), pool), maximumOf(active.world(), pool)];
  const full = working?.result ?? 0;
  const options = [
    working && (pool === 'hit' || left > 0) && { id: 'lose', label: pool === 'hit' ? 'Lose' : 'Spend' },
    left < full && { id: 'regain', label: pool === 'hit' ? 'Heal' : 'Regain' },
    working && { id: 'set', label: 'Set' },
    typeof pool === 'string' && { id: 'full', label: 'Maximum' },
  ].filter((option) => typeof option === 'object');
  const written = typeof pool === 'string' ? (active.sheet().maxima[pool] ?? 0) : 0;
  ask({
    title: working ? `${title}: ${left} of ${full}` : title,
    help: working ? undefined : 'These follow from your characteristics, once those are on the sheet.',
    working,
    fields: [
      { kind: 'one', key: 'how', label: 'Change', options },
      (above) => amountFields(above.text('how'), pool, left, full, written),
    ],
    onSubmit: (values) => active.edit(title, eventsFor(active, pool, values)),
    other:
      left < full
        ? { label: 'Restore all', act: () => active.edit(title, restorePoints(active.world(), pool)) }
        : undefined,
  });
}
