import { reachedFrom } from './check-flow.ts';
import type { Fault } from './faults.ts';
import { expressionOf, hasDice, namesIn } from './formula.ts';
import { ruleStartedBy, several, trackIn } from './parts.ts';
import { reckon } from './reckon.ts';
import { amountOf, type Deed, type Pack, type Trigger } from './schema.ts';
import type { Survey } from './survey.ts';

// A loop is a ring of rules that set each other off with no die or answer between. One that stops to ask can be parked.

export function crosses({ reaches, falls }: Trigger, from: number, to: number): boolean {
  return (
    (reaches !== undefined && from < reaches && to >= reaches) || (falls !== undefined && from > falls && to <= falls)
  );
}

function constantIn(deed: Deed): number | undefined {
  const amount = expressionOf(amountOf(deed));
  return namesIn(amount).length > 0 || hasDice(amount) ? undefined : reckon(amount, () => 0);
}

function setsOff(pack: Pack, { deeds, trigger: own }: Survey, watcher: Trigger): boolean {
  const track = trackIn(pack, several(watcher.of)[0]);
  const moves = deeds
    .map(({ deed }) => deed)
    .filter((deed) => track && trackIn(pack, deed.change ?? deed.set) === track);
  if (own?.when !== 'track' || trackIn(pack, several(own.of)[0]) !== track) {
    const farSide = watcher.reaches === undefined ? Infinity : -Infinity;
    return moves.some((deed) => {
      const amount = constantIn(deed);
      return amount === undefined || (deed.set ? crosses(watcher, farSide, amount) : amount * farSide < 0);
    });
  }
  // A trigger knows where its own track stands, so it can be followed from there.
  let value = own.reaches ?? own.falls ?? 0;
  return moves.some((deed) => {
    const [from, amount = Number.NaN] = [value, constantIn(deed)];
    value = deed.set ? amount : value + amount;
    return crosses(watcher, from, value);
  });
}

export function checkLoops(pack: Pack, rules: readonly Survey[]): Fault[] {
  const quick = rules.filter(({ stops }) => !stops);
  const follows = new Map(
    quick.map((rule) => {
      const run = new Set(rule.deeds.map(({ deed }) => deed.run && ruleStartedBy(pack, deed)));
      return [
        rule,
        quick.filter(({ key, trigger }) => run.has(key) || (trigger?.when === 'track' && setsOff(pack, rule, trigger))),
      ];
    }),
  );
  const onwards = new Map(
    quick.map((rule) => [rule, reachedFrom(follows.get(rule) ?? [], (each) => follows.get(each) ?? [])]),
  );
  const nameOf = ({ trigger, path }: Survey): string =>
    trigger ? `the trigger on ${several(trigger.of)[0]}` : `“${path[1]}”`;
  return quick.flatMap((rule) => {
    const ring = quick.filter((each) => onwards.get(rule)?.has(each) && onwards.get(each)?.has(rule));
    const round = [...ring.slice(0, 5), rule].map(nameOf).join(' sets off ');
    return ring[0] === rule ? { path: rule.path, message: `There is a loop: ${round}.` } : [];
  });
}
