import { sent } from '#engine/errand.ts';
import { amount, type Prompt, type Reply } from '#engine/prompt.ts';
import { AGREED, awaiting, PASS } from '#engine/remote.ts';
import { isSuccess, levelOf } from '#games/rqg/core/levels.ts';
import { mostOvercome, overcomingWorking, powOf } from '#games/rqg/heroquest/body.ts';
import type { HeroWorld } from '#games/rqg/heroquest/define.ts';
import { meetingPow } from '#games/rqg/heroquest/errands.ts';
import { shareOfFaces } from '#games/rqg/heroquest/multiple.ts';
import { levelledRoll } from '../../core/prompts/rolls.ts';
import { type Foe, nameOf } from './foes.ts';

// The POW against POW that a spell at range must also win.

export function powOdds(world: HeroWorld, { pow }: Foe): number {
  if (pow === undefined) return 1;
  const { result } = overcomingWorking(powOf(world), pow);
  return shareOfFaces((face) => isSuccess(levelOf(face, result)));
}

export function askPow(world: HeroWorld, foe: Foe): Prompt[] {
  const [id, title] = [`pow ${foe.id}`, `POW against ${nameOf(world, foe)}`];
  if (foe.byPow) return [];
  if (foe.pow !== undefined) {
    const roll = levelledRoll(overcomingWorking(powOf(world), foe.pow), 'Resistance');
    return [{ kind: 'roll', id, title, roll: () => roll }];
  }
  if (!foe.keepsPow) return [];
  if (foe.mostPow === undefined)
    return [amount(id, title, [100], { help: 'Their POW stays secret: their own phone compares this roll with it.' })];
  const choices = [
    { id: AGREED, label: 'Their POW is overcome', detail: `If it is ${foe.mostPow} or less` },
    { id: PASS, label: 'Their POW holds' },
  ];
  return [awaiting(foe.id, sent(meetingPow, { most: foe.mostPow }), { id, title, choices })];
}

export function afterPow(world: HeroWorld, foe: Foe, { type, prompt, total, outcome }: Reply): Foe {
  if (prompt !== `pow ${foe.id}`) return foe;
  if (foe.keepsPow && type === 'rolled') {
    const mostPow = mostOvercome(powOf(world), total);
    return { ...foe, mostPow, byPow: mostPow < 0 ? 'held' : undefined };
  }
  return { ...foe, byPow: isSuccess(outcome) || outcome === AGREED ? 'overcome' : 'held' };
}
