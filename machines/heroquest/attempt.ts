import { type Attempt, attemptWorking, MAGNITUDES } from '#games/heroquest/attempt.ts';
import { changePow } from '#games/heroquest/body.ts';
import type { HeroEvent } from '#games/heroquest/rules.ts';
import type { Present } from '#games/heroquest/state.ts';
import { changePoints } from '#games/rqg/points.ts';
import type { Values } from '../field.ts';
import { attemptFields, attemptOf, mustFirstDefy, type Preset, UNKNOWN_FORMULA } from './attempt-fields.ts';
import type { Trial } from './trial.ts';

function objection(present: Present, { defiance, magnitude }: Attempt, values: Values): string | undefined {
  if (values.text('spell') === UNKNOWN_FORMULA)
    return 'A spell’s effect can be willed only by one who knows its formula.';
  if (defiance && mustFirstDefy(present)) return 'A trait has hold of you. Defy it before you act against it.';
  const pow = values.number(`POW ${magnitude}`);
  return pow > (present.sheet.characteristics.POW ?? 0) ? `There is not ${pow} POW to pay with.` : undefined;
}

function thrownIn(present: Present, values: Values): HeroEvent[] {
  const { sheet } = present;
  return [
    ...changePow(sheet, -values.number('thrown')),
    ...[...sheet.cults.keys()].flatMap((cult) => changePoints(present, { cult }, -values.number(`thrown ${cult}`))),
  ];
}

/** A change is paid for once and for all, or else held by concentration. */
function upkeep({ sheet }: Present, { permanence, magnitude, rune }: Attempt, values: Values): HeroEvent[] {
  if (!permanence) {
    const spell = values.text('spell').replace(UNKNOWN_FORMULA, '');
    const on = values.text('purpose') || spell || `${MAGNITUDES[magnitude].label} change through ${rune}`;
    return [{ type: 'hero.concentration-set', on }];
  }
  const from = sheet.hero.will;
  const will = Math.min(from, values.number(`WILL ${magnitude}`));
  const worn: HeroEvent[] =
    will > 0 ? [{ type: 'hero.will-changed', from, by: -will, reason: 'a permanent change' }] : [];
  return [...changePow(sheet, -values.number(`POW ${magnitude}`)), ...worn];
}

/** Willing a change, or resisting one: the piece that every Rune-borne WILL roll is made of. */
export function attemptTrial(present: Present, title: string, preset: Preset): Trial {
  const { hero } = present.sheet;
  const { defending } = preset;
  return {
    title,
    fields: attemptFields(present, preset),
    effort(values, tries) {
      const attempt = attemptOf(present, preset, values);
      const from = defending ? undefined : hero.concentration;
      const dropped: HeroEvent[] = from ? [{ type: 'hero.concentration-set', from }] : [];
      return {
        working: attemptWorking(hero, attempt, { tries, defending }),
        magicPoints: values.number('magicPoints'),
        refused: objection(present, attempt, values),
        notes: [
          from && `This ends your concentration on: ${from}.`,
          values.list('is').includes('trivial') && !attempt.trivial && 'What a trait drives you to is never trivial.',
          attempt.defiance === '0' && 'A trait that is not defied leaves no will to resist.',
        ].filter((note) => typeof note === 'string'),
        paid: [...dropped, ...(tries === 0 ? thrownIn(present, values) : [])],
        won: upkeep(present, attempt, values),
      };
    },
  };
}
