import type { Values } from '#engine/field.ts';
import { say } from '#engine/message.ts';
import { changePoints } from '#games/rqg/core/points.ts';
import { type Attempt, attemptWorking } from '#games/rqg/heroquest/attempt.ts';
import { changePow, noted } from '#games/rqg/heroquest/body.ts';
import type { HeroContext, HeroEvent, HeroWorld } from '#games/rqg/heroquest/define.ts';
import { MARKS, REASONS } from '#games/rqg/heroquest/phrases.ts';
import type { Present } from '#games/rqg/heroquest/state.ts';
import {
  attemptFields,
  attemptOf,
  mustFirstDefy,
  type Preset,
  traitDefied,
  UNKNOWN_FORMULA,
} from './attempt-fields.ts';
import type { Trial } from './trial.ts';
import { timeNotice } from './trial.ts';

type Willing = Pick<HeroContext, 'run' | keyof HeroWorld>;

function objection(
  present: Present,
  { defiance, magnitude }: Attempt,
  values: Values,
  tries: number,
): string | undefined {
  if (values.text('spell') === UNKNOWN_FORMULA)
    return 'A spell’s effect can be willed only by one who knows its formula.';
  const trait = traitDefied(present, values);
  if (defiance && mustFirstDefy(present, trait)) return `${trait} has hold of you. Defy it before you act against it.`;
  // What is thrown in goes with the first roll.
  const pow = values.number(`POW ${magnitude}`) + (tries === 0 ? values.number('thrown') : 0);
  const [
    will,
    {
      characteristics: { POW = 0 },
      hero,
    },
  ] = [values.number(`WILL ${magnitude}`), present.sheet];
  if (pow > POW) return `This takes ${pow} POW in all, and you have ${POW}.`;
  return will > hero.will ? `This takes ${will} WILL, and you have ${hero.will}.` : undefined;
}

function thrownIn(present: Present, values: Values): HeroEvent[] {
  const { sheet } = present;
  return [
    ...changePow(sheet, -values.number('thrown')),
    ...[...sheet.cults.keys()].flatMap((cult) => changePoints(present, { cult }, -values.number(`thrown ${cult}`))),
  ];
}

/** A change is paid for once and for all, or else held by concentration. */
function upkeep(
  { run, sheet }: Willing,
  { permanence, magnitude, rune }: Attempt,
  values: Values,
  preset: Preset,
): HeroEvent[] {
  const spell = values.text('spell').replace(UNKNOWN_FORMULA, '');
  const what = values.text('purpose') || spell || values.text('curse') || MARKS.change(magnitude, rune);
  if (!permanence) return preset.isInstant ? [] : [{ type: 'hero.concentration-set', on: what }];
  const isToldElsewhere = preset.leavesOwnMark || what === values.text('curse');
  const from = sheet.hero.will;
  const will = Math.min(from, values.number(`WILL ${magnitude}`));
  const worn: HeroEvent[] =
    will > 0 ? [{ type: 'hero.will-changed', from, by: -will, reason: REASONS.permanentChange }] : [];
  const made = isToldElsewhere ? [] : [noted(`${run} change`, 'change', what)];
  return [...made, ...changePow(sheet, -values.number(`POW ${magnitude}`)), ...worn];
}

/** Resisting a change, and the part of willing one that is the same. */
export function attemptTrial(present: Present, title: string, preset: Preset): Trial {
  return {
    title,
    fields: attemptFields(present, preset),
    effort(values, tries) {
      const attempt = attemptOf(present, preset, values);
      return {
        working: attemptWorking(present.sheet.hero, attempt, { tries, defending: preset.defending }),
        magicPoints: values.number('magicPoints'),
        refused: objection(present, attempt, values, tries),
        notes: [
          values.list('is').includes('trivial') && !attempt.trivial && 'What a trait drives you to is never trivial.',
          attempt.defiance === '0' && 'A trait that is not defied leaves no will to resist.',
        ].filter((note) => typeof note === 'string'),
        paid: tries === 0 ? thrownIn(present, values) : [],
      };
    },
  };
}

/** Willing a change: it ends any other concentration, and must be kept up or paid for. */
export function changeTrial(context: Willing, title: string, preset: Preset): Trial {
  const { hero } = context.sheet;
  const trial = attemptTrial(context, title, preset);
  return {
    ...trial,
    effort(values, tries) {
      const [effort, attempt] = [trial.effort(values, tries), attemptOf(context, preset, values)];
      const { notes: time = [], remedy } = timeNotice(hero, attempt.withinTime);
      const ends = hero.concentration ? [`This ends your concentration on: ${say(hero.concentration)}.`] : [];
      return {
        ...effort,
        notes: [...time, ...ends, ...(effort.notes ?? [])],
        remedy,
        endsConcentration: true,
        won: upkeep(context, attempt, values, preset),
      };
    },
  };
}
