import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { forgetCharacter } from '#backup/scope.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { dropDrafts } from '#ui/kit/drafts.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import { notify } from '#ui/kit/notices.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { BackupButton } from './BackupButton.tsx';
import { forgetCopied, tellCopied } from './copied.ts';
import { scopeOf } from './scope.ts';

export function CharacterBackups(): JSX.Element {
  const active = useActiveCharacter();
  const { library, runner } = useSkein();
  const navigate = useNavigate();
  const copied = (): string => tellCopied(library(), active.id);

  function forget(): void {
    const { name } = active.sheet();
    const [needing] = runner.restingOn(active.id);
    if (needing) {
      const { id, state } = library().character(needing.ticket.owner);
      ask({
        title: `${name} is still needed`,
        help: `${state.name}’s ${needing.title} is parked, and cannot go on without ${name}. Finish it or undo it first.`,
        fields: [],
        submit: `Go to ${state.name}`,
        onSubmit: () => navigate(`/character/${id}`),
      });
      return;
    }
    ask({
      title: `Forget ${name}?`,
      help: `${copied()}. Forgetting erases the whole history here, with the notes of a table where nobody else sits, and cannot be undone: only a backup or another phone can bring it back. To put a character away instead, archive it.`,
      fields: [],
      submit: 'Forget for good',
      other: { label: 'Keep', act: () => undefined },
      async onSubmit() {
        forgetCopied(await forgetCharacter(library(), active.id));
        dropDrafts(active.id);
        navigate('/', { replace: true });
        notify({ text: `${name} is forgotten on this phone.`, isForNextPage: true });
      },
    });
  }

  return (
    <Section title="Backups">
      <p class="muted">{copied()}.</p>
      <div class="button-grid">
        <BackupButton scope={() => scopeOf(library(), active.id)}>Back up character</BackupButton>
        <BackupButton scope={() => scopeOf(library(), active.sheet().table)}>Back up table</BackupButton>
        <Button onPress={forget}>Forget on this phone</Button>
      </div>
    </Section>
  );
}
