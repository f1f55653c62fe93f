import * as v from 'valibot';
import { leapAhead } from '#games/common/table-commands.ts';
import { woundsIn } from '#games/rqg/combat/wounds.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { eventsOf, Refused, type Respond, type Stage, shownAt } from '../stage.ts';
import { action } from '../translation.ts';
import { location } from './combat.ts';

const CULT = 'The cult';

export const cultOf = ({ runePoints }) =>
  runePoints === undefined ? [] : [{ type: 'rqg.cult-set', cult: { name: CULT, rank: 'initiate', runePoints } }];

export async function nextWeek(stage: Stage) {
  await stage.play(leapAhead, { leap: calendar.leaps.findIndex(({ label }) => label === 'Next week') });
  return {};
}

/** The gamemaster lets anyone act, whatever their condition. A tie for corruption goes to the ability given first. */
async function allowed(stage: Stage, procedure, input, values: object) {
  const run = await stage.phone.runner.start(stage.owner, procedure, input, true);
  if (run.refusal?.firm) throw new Refused(run.refusal.reason);
  const respond: Respond = (prompt) =>
    prompt.kind === 'choice' ? { choice: prompt.choices[0].id } : prompt.id === 'roll' ? { values } : undefined;
  return stage.playOn(run, respond);
}

export const magicActions = {
  cast: action(
    { points: v.number(), rune: v.optional(v.string()), against: v.optional(v.number()) },
    async (stage, { points, rune, against }) => {
      const recipe = { name: 'A spell', changes: [], lasts: 'scene', cost: { points, of: rune ? 'Rune' : 'magic' } };
      const values = { rune, target: 'nobody', unwilling: against !== undefined, 'their POW': against };
      await stage.edit({
        type: 'rqg.spell-set',
        spell: { name: recipe.name, magic: rune ? 'rune' : 'spirit', points },
      });
      const run = await allowed(stage, casting, { recipe }, values).finally(() =>
        stage.edit({ type: 'rqg.spell-removed', name: recipe.name }),
      );
      const [{ working, result, tone }] = shownAt(run, 'roll');
      const isResisted = eventsOf(run).some(({ why }) => why === 'resisted');
      return {
        chance: working.result,
        level: result.toLowerCase(),
        works: !['bad', 'dire'].includes(tone) && !isResisted,
      };
    },
  ),
  'first-aid': action({ location }, async (stage, { location }) => {
    const run = await allowed(
      stage,
      firstAid,
      {},
      { target: 'self', wound: woundsIn(stage.world.sheet, location)[0]?.id ?? '' },
    );
    return { level: shownAt(run, 'roll')[0].result.toLowerCase() };
  }),
  rest: action({}, nextWeek),
  'pow-gain': action({}, async (stage) => void (await stage.play(powGain, {}))),
};

export const magicState = (world) => ({
  magicPoints: pointsOf(world, 'magic'),
  runePoints: pointsOf(world, { cult: CULT }),
  powChecked: world.sheet.isPowChecked,
});
