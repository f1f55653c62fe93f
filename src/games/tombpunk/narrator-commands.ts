import * as v from 'valibot';
import { capitalised } from '#engine/words.ts';
import type { Started } from '#engine/world.ts';
import { cutShort, end } from './changes.ts';
import type { TombpunkWorld } from './define.ts';
import { command } from './define.ts';
import type { Standing } from './due.ts';
import { standingOn } from './due.ts';
import { describeMark } from './marks.ts';
import { ENDINGS } from './phrases.ts';
import type { Aftereffect, Mark, MarkKind } from './state.ts';
import { HANDS, MARK_KINDS } from './state.ts';

// What the Narrator does with marks and aftereffects.

export const byId = v.object({ id: v.string() });
export type ById = v.InferOutput<typeof byId>;

const KINDS = MARK_KINDS.map((kind) => ({ id: kind, label: describeMark({ id: '', kind }).name || 'One of your own' }));

export const addMark = command({
  id: 'tombpunk.add-mark',
  title: () => 'A mark',
  form: () => ({
    fields: [
      { kind: 'one', key: 'kind', label: 'Kind', options: KINDS, initial: 'written' },
      (above) => [
        above.text('kind') === 'written' && { kind: 'text', key: 'note', label: 'What it is' },
        above.text('kind') === 'one-handed' && {
          kind: 'one',
          key: 'hand',
          label: 'Which',
          options: HANDS.map((id) => ({ id, label: capitalised(id) })),
        },
      ],
    ],
  }),
  decide({ run }, values) {
    const hand = HANDS.find((each) => each === values.text('hand'));
    return [
      {
        type: 'tombpunk.marked',
        mark: { id: run, kind: values.text('kind') as MarkKind, note: values.text('note') || undefined, hand },
      },
    ];
  },
});

const markOf = ({ sheet, input }: TombpunkWorld & Started<ById>): Mark[] => [sheet.marks.get(input.id) ?? []].flat();

export const liftMark = command({
  id: 'tombpunk.lift-mark',
  input: byId,
  examples: ({ sheet }) => [...sheet.marks.keys()].map((id) => ({ id })),
  title: () => 'A mark lifted',
  form: (opening) => ({
    title: markOf(opening)
      .map((mark) => describeMark(mark).name)
      .join(),
    help: 'Only the Narrator can lift a mark.',
    submit: 'Lift it',
  }),
  decide: (opening) => markOf(opening).map((mark) => ({ type: 'tombpunk.mark-lifted', mark })),
});

function standingOf({ sheet, table, input }: TombpunkWorld & Started<ById>): Standing | undefined {
  return standingOn(sheet, table).find(({ effect }) => effect.id === input.id);
}

export const eachAftereffect = ({ sheet, table }: TombpunkWorld): ById[] =>
  standingOn(sheet, table).map(({ effect: { id } }) => ({ id }));

const onAftereffect = {
  input: byId,
  examples: eachAftereffect,
  title: (opening: TombpunkWorld & Started<ById>): string => standingOf(opening)?.title ?? '',
};

export const isNarrators = ({ kind }: Aftereffect): boolean => kind === 'omen' || kind === 'treasure';

/** An omen or a curse is settled in the Narrator's words. Anything else is cut short. */
export const endAftereffect = command({
  id: 'tombpunk.end-aftereffect',
  ...onAftereffect,
  title(opening) {
    const standing = standingOf(opening);
    return standing && !isNarrators(standing.effect) ? `Ending “${standing.title}”` : (standing?.title ?? '');
  },
  form(opening) {
    const standing = standingOf(opening);
    if (!standing || !isNarrators(standing.effect)) return undefined;
    return {
      help: standing.detail,
      fields: [{ kind: 'text', key: 'text', label: 'What came of it', long: true, optional: true }],
      submit: 'It is settled',
    };
  },
  decide(opening, values) {
    const effect = standingOf(opening)?.effect;
    if (!effect) return [];
    if (isNarrators(effect)) return [end(effect.id, values.text('text') || ENDINGS.settled)];
    return cutShort(
      effect,
      effect.kind === 'acid' && effect.who
        ? ENDINGS.diedOfAcid(effect.who)
        : ENDINGS.cutShort(standingOf(opening)?.title ?? ''),
    );
  },
});

export const takeAction = command({
  id: 'tombpunk.take-action',
  ...onAftereffect,
  title: () => 'Extra action',
  decide(opening) {
    const effect = standingOf(opening)?.effect;
    return effect && 'actions' in effect
      ? [{ type: 'tombpunk.action-taken', id: effect.id, left: effect.actions - 1 }]
      : [];
  },
});
