import { COMMAND_FORM } from '#engine/command.ts';
import { PlayError } from '#engine/errors.ts';
import type { FollowUp } from '#engine/world.ts';
import type { Run, Ticket } from '#play/run.ts';
import { ask } from './FormDialog.tsx';
import type { Skein } from './skein.ts';
import { reportRun } from './undoing.ts';

/** Shows a run on the play card. A page with no card passes nothing, and starts only the table's commands. */
type ShowCard = (ticket: Ticket) => void;

function present(skein: Skein, from: string, run: Run, showCard?: ShowCard): void {
  const [{ ticket, status, refusal, steps }, [prompt]] = [run, run.prompts];
  if (status === 'done') {
    if (steps.length > 0) reportRun(skein.library(), ticket.owner, ticket.id);
  } else if (refusal?.firm && ticket.procedure?.isCommand) throw new PlayError(refusal.reason);
  else if (prompt?.kind === 'form' && prompt.id === COMMAND_FORM) {
    const { other, fields = [] } = prompt;
    ask({
      ...prompt,
      fields,
      onSubmit: async (values) =>
        present(skein, from, await skein.runner.answer(run, { prompt: prompt.id, values: values.all }), showCard),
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
  present(skein, from, await skein.runner.start(from, procedure, input, overruled), showCard);
}
