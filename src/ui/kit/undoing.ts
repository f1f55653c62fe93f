import { groupBy } from '#engine/collections.ts';
import { asSentence, listed } from '#engine/words.ts';
import type { Entry } from '#log/thread.ts';
import { sourceOf } from '#play/echoes.ts';
import { fallenIn } from '#play/fallen.ts';
import type { Library } from '#play/library.ts';
import { redo, redoable } from '#play/redo.ts';
import { standingIn, stepOf } from '#play/step.ts';
import { beyond, nameRun, passagesOf, sentencesOf } from '#play/story.ts';
import type { UndoPlan } from '#play/undo.ts';
import { planUndo, undo } from '#play/undo.ts';
import { ask } from './FormDialog.tsx';
import { identityIn } from './identity.ts';
import { type Notice, notify } from './notices.ts';

/** In characters: about five lines of a phone. */
const LONGEST_NOTICE = 180;

const MOST_DUES_NAMED = 3;

type OnUndone = () => void;

function whose(library: Library, thread: string): Notice['about'] {
  const table = library.tables.get(library.characters.get(thread)?.state.table ?? thread)?.state;
  return identityIn(library, thread) ?? (table && { name: table.name });
}

export async function redoLast(library: Library, thread: string): Promise<void> {
  const [first] = redoable(library, thread);
  await redo(library, thread);
  notify({
    about: whose(library, thread),
    text: `Redone: ${nameRun(library, sourceOf(library, first as Entry) as Entry, thread)}.`,
  });
}

/** A step of a longer run goes by its question. */
function nameSteps(library: Library, { steps }: UndoPlan, thread: string): string {
  const [first] = steps as [Entry];
  return (first.commit.after && stepOf(first)?.shown?.title) || nameRun(library, first, thread);
}

async function carryOut(library: Library, thread: string, plan: UndoPlan, onUndone?: OnUndone): Promise<void> {
  await undo(library, plan);
  notify({
    about: whose(library, thread),
    text: `Undone: ${nameSteps(library, plan, thread)}.`,
    action: { label: 'Redo', act: () => redoLast(library, thread) },
  });
  onUndone?.();
}

/** Takes back a run or its last answer. It asks first if more would go than that, or than one answer. */
export async function askToUndo(
  library: Library,
  thread: string,
  run: string,
  extent: 'run' | 'answer' = 'run',
  onUndone?: OnUndone,
): Promise<void> {
  const plan = await planUndo(library, thread, run, extent);
  const answers = plan.steps.filter((entry) => stepOf(entry)?.answer).length;
  if (plan.steps.length === 0) return;
  if (answers <= 1 && plan.dependants.length === 0) return carryOut(library, thread, plan, onUndone);

  const later = listed(plan.dependants.map((entry) => nameRun(library, entry, thread)));
  ask({
    title: `Undo ${nameSteps(library, plan, thread)}?`,
    help: [
      answers > 1 && `${answers === 2 ? 'Both' : `All ${answers}`} of its steps will be undone.`,
      later && `Later play rests on it, and will go too: ${later}.`,
      'You can redo it.',
    ]
      .filter(Boolean)
      .join(' '),
    fields: [],
    submit: 'Undo it all',
    onSubmit: () => carryOut(library, thread, plan, onUndone),
    other:
      answers > 1
        ? { label: 'Only the last answer', act: () => askToUndo(library, thread, run, 'answer', onUndone) }
        : { label: 'Keep it', act: () => undefined },
  });
}

/** A line that would fill a toast by itself is cut to its first sentence. */
function shortened(text: string): string {
  const cut = (line: string): string => line.replace(/\. .*/, '. History has the rest.');
  return text.replace(/.+/g, (line) => (line.length > LONGEST_NOTICE ? cut(line) : line));
}

/** A week of a daily rule leaves the same line seven times. */
function tallied(text: string): string {
  return [...groupBy(text.split('\n'), (line) => line)]
    .map(([line, { length }]) => (length > 1 ? `${line} (${length} times)` : line))
    .join('\n');
}

/** Says what a run or its last answer changed, and offers to take it back. */
export function reportRun(
  library: Library,
  thread: string,
  run: string,
  extent: 'run' | 'answer' = 'run',
  due: readonly string[] = [],
): void {
  const steps = standingIn(library.thread(thread), run).slice(extent === 'run' ? 0 : -1);
  const fallen = fallenIn(library, run);
  const whole = tallied(
    passagesOf(library, steps)
      .flatMap(({ upshot, sentences }) => [
        ...(upshot
          ? [upshot.text, upshot.detail].filter((text) => text && !fallen.includes(text)).map(asSentence)
          : []),
        ...beyond(upshot, sentences),
      ])
      .join('\n'),
  );
  const own = steps.flatMap((entry) => sentencesOf(library, entry)).join('\n');
  const isLong = whole.length > LONGEST_NOTICE && own && own !== whole;
  const text = shortened(isLong ? `${own}\nEach character’s History tells what that did.` : whole);
  const unsaid = due.filter((title) => !text.includes(title));
  notify({
    about: whose(library, thread),
    fallen,
    text: text || (fallen.length > 0 ? '' : 'Nothing changed.'),
    due: unsaid.length > MOST_DUES_NAMED ? `${unsaid.length} things` : unsaid.join(' · '),
    action: { label: 'Undo', act: () => askToUndo(library, thread, run, extent) },
  });
}
