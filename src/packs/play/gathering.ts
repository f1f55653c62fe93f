import { listed, nameKey } from '#engine/words.ts';
import { expressionOf, namesIn } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { trackIn } from '../format/parts.ts';
import type { Survey } from '../format/survey.ts';
import { hostOf } from './host.ts';
import type { Act, Builder, Node, Now } from './rule.ts';
import { readName, sheetName } from './scope.ts';
import { answerKey } from './states.ts';
import { remembering } from './steps.ts';

const writing = (now: Now, name: string, value: number) =>
  now.sheet.isNotebook ? undefined : hostOf(now.game).write?.(now, name, value);

/** No number is guessed: one that the rule reads and the sheet lacks is asked for first, and kept if the sheet has a place for it. */
export function addGathering(builder: Builder, { formulas, locals, trigger }: Survey, next: string): string {
  const { pack } = builder.edition;
  const names = formulas
    .filter(({ path }) => !trigger || path[2] !== 'if')
    .flatMap(({ formula }) => namesIn(expressionOf(formula)))
    .filter((name) => !trackIn(pack, name) && !locals.some((local) => nameKey(local.name) === nameKey(name)));
  if (names.length === 0) return next;

  function lacking(now: Now): string[] {
    const isLacking = (name: string): boolean => readName(now, pack, now.memo.locals, name) === undefined;
    function toAsk(name: string): string[] {
      const sources = now.sheet.isNotebook ? [] : (hostOf(now.game).sourcesOf?.(name) ?? []).filter(isLacking);
      return sources.length > 0 ? sources : [name];
    }
    const read = names.flatMap((name) => sheetName(now, pack, name) ?? []);
    return [...new Set(read.filter(isLacking).flatMap(toAsk))];
  }
  const meta: Node['meta'] = {
    ask: (now) => ({
      kind: 'form',
      id: 'lacking',
      title: `${listed(lacking(now))}: not on the sheet`,
      submit: 'Go on',
      fields: lacking(now).map((name) => ({
        kind: 'number',
        key: answerKey(name),
        label: name,
        hint: writing(now, name, 0) ? 'Asked once, then kept on the sheet.' : 'It counts for this rule only.',
        min: hostOf(now.game).least ?? 0,
        max: LIMITS.number,
      })),
    }),
  };
  const take: Act = (now, { values }) => {
    const given = lacking(now).map((name) => [name, values.number(answerKey(name))] as const);
    return [
      ...given.flatMap(([name, value]) => writing(now, name, value) ?? []),
      remembering(now, Object.fromEntries(given.filter(([name, value]) => !writing(now, name, value)))),
    ];
  };

  const bookkeeping = { description: 'The sheet may lack a number.', tags: 'bookkeeping' } as const;
  const entered = { target: next, actions: builder.action('write the numbers in', take) };
  const ask = builder.put(builder.reserve('asking for numbers'), { ...bookkeeping, meta, on: { entered } });
  const guard = builder.guard('a number is missing', (now) => lacking(now).length > 0);
  return builder.put(builder.reserve('reading the sheet'), {
    ...bookkeeping,
    always: [{ guard, target: ask }, { target: next }],
  });
}
