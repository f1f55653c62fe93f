import type { Game } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import type { Handler } from '#engine/triggers.ts';
import { on, roundOver, wounded } from '#packs/play/host.ts';
import { withPacks } from '#packs/play/module.ts';
import { woundTaken } from '../combat/blows.ts';
import { listedBodies } from '../combat/bodies.ts';
import { readBody } from '../combat/body-text.ts';
import { roundEnded } from '../combat/fight-commands.ts';
import { listedWeapons } from '../core/common-weapons.ts';
import { bonusSets, type Origin } from '../creation/origins.ts';
import { host } from './host.ts';
import { type Lists, weaponsIn } from './lists.ts';
import { listsAt } from './models.ts';

const listing = <Cause>(
  { id }: { id: string },
  entries: (lists: Lists, cause: Cause) => readonly unknown[],
): Handler => ({
  to: id,
  handle: ({ table }, cause) => listsAt(table).flatMap((lists) => entries(lists, cause as Cause)),
});

const handlers = [
  on(woundTaken, (_, { damage }) => [wounded.raise({ damage })]),
  on(roundEnded, () => [roundOver.raise()]),
  listing(listedWeapons, weaponsIn),
  listing(listedBodies, ({ bodies = {} }) =>
    Object.entries(bodies).map(([name, lines]) => [name, readBody(lines.join('\n')).body]),
  ),
  listing(bonusSets, (lists, origin: Origin) => [
    Object.entries(lists[`${origin}s`] ?? {}).map(([name, { bonuses = {}, passions }]) => ({
      name,
      bonuses,
      passions,
    })),
  ]),
];

export const withRqgPacks = (plain: Game): Game => withPacks({ ...plain, ...combine(plain, { handlers }) }, host);
