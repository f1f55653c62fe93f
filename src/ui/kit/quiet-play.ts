import { COMMAND_FORM } from '#engine/command.ts';
import { PlayError } from '#engine/errors.ts';
import type { FollowUp } from '#engine/world.ts';
import type { Run, Ticket } from '#play/run.ts';
import { watchDue } from './due-titles.ts';
import { ask } from './FormDialog.tsx';
import type { Skein } from './skein.ts';
import { reportRun } from './undoing.ts';

/** Shows a run on the play card. A page with no card passes nothing, and starts only the table's commands. */
type ShowCard = (ticket: Ticket) => void;

async function present(skein: Skein, from: string, take: () => Promise<Run>, showCard?: ShowCard): Promise<void> {
  const newlyDue = watchDue();
  const run = await take();
  const [{ ticket, status, refusal, steps }, [prompt]] = [run, run.prompts];
  if (status === 'done') {
    if (steps.length > 0) reportRun(skein.library(), ticket.owner, ticket.id, 'run', newlyDue());
  } else if (refusal?.firm && ticket.procedure?.isCommand) throw new PlayError(refusal.reason);
  else if (prompt?.kind === 'form' && prompt.id === COMMAND_FORM) {
    const { other, fields = [] } = prompt;
    ask({
      ...prompt,
      fields,
      onSubmit: (values) =>
        present(skein, from, () => skein.runner.answer(run, { prompt: prompt.id, values: values.all }), showCard),
      other: other ? { label: other.label, act: () => playQuietly(skein, from, other, showCard) } : undefined,
    });
  } else showCard?.(ticket);
}

/** Starts a rule without the play card: a command's form is a dialog, and the card comes only if more is asked. */
export async function playQuietly(
  skein: Skein,
  from: string,
  { procedure, input }: FollowUp,
  showCard?: ShowCard,
  overruled?: boolean,
): Promise<void> {
  await present(skein, from, () => skein.runner.start(from, procedure, input, overruled), showCard);
}
