import Ellipsis from 'lucide-solid/icons/ellipsis';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { capitalised, counted } from '#engine/words.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { notify } from '#ui/kit/notices.ts';
import { Section } from '#ui/kit/Section.tsx';
import { Invite } from './Invite.tsx';
import type { At } from './shared-table.ts';

const MINUTE_MS = 60_000;
const relative = new Intl.RelativeTimeFormat('en');

function ago(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return 'just now';
  if (minutes < 120) return relative.format(-minutes, 'minute');
  return minutes < 48 * 60
    ? relative.format(-Math.floor(minutes / 60), 'hour')
    : relative.format(-Math.floor(minutes / (24 * 60)), 'day');
}

export function People(props: At): JSX.Element {
  const [inviting, setInviting] = createSignal(false);
  const [now, setNow] = createSignal(Date.now());
  const clock = setInterval(() => setNow(Date.now()), MINUTE_MS / 2);
  onCleanup(() => clearInterval(clock));
  const roster = () => props.sharing.rosterOf(props.table);
  const nameOf = (member: string): string => roster().members.get(member) ?? '';
  const members = (): string[] => [...roster().members.keys()];
  const unused = (): string[] =>
    roster()
      .invitationsAt(now())
      .map(({ body }) => body.secret)
      .filter((invitation) => props.role.isGamemaster && !roster().closingOf(invitation));
  const withdrawAll = (): Promise<unknown> =>
    Promise.all(unused().map((each) => props.sharing.withdraw(props.table, each)));

  function describe(member: string): string {
    const heardAt = props.sync.heardAt(member);
    const heard = heardAt ? `Last heard from ${ago(now() - heardAt)}` : 'Not heard from directly';
    const whose = member === props.role.me ? 'This phone' : props.role.isGamemaster && heard;
    return [member === props.role.gamemaster && capitalised(props.gamemaster), whose].filter(Boolean).join(' · ');
  }

  function confirm(submit: string, consequences: string, act: () => Promise<void>, done: string): void {
    ask({
      title: `${submit}?`,
      help: `${consequences} Undo cannot take this back.`,
      fields: [],
      submit,
      onSubmit: () => act().then(() => notify({ text: done })),
      other: { label: 'Cancel', act: () => undefined },
    });
  }

  function manage(member: string): void {
    const name = nameOf(member);
    const options = [
      { id: 'lead', label: `Make ${props.gamemaster}` },
      { id: 'remove', label: 'Remove from the table' },
    ];
    ask({
      title: name,
      fields: [{ kind: 'one', key: 'act', label: 'What to do', options, initial: '' }],
      submit: 'Go on',
      onSubmit: (values) =>
        values.text('act') === 'remove'
          ? confirm(
              `Remove ${name}`,
              'They keep what they have, and read nothing new. Their characters pass to you.',
              () => props.sharing.remove(props.table, member),
              `${name} was removed from the table.`,
            )
          : confirm(
              `Make ${name} ${props.gamemaster}`,
              'They will read every character, and your notebook. You stay as a player, and read nothing new of any character that they do not hand you.',
              () => props.sharing.handOver(props.table, member),
              `${name} now runs the table.`,
            ),
    });
  }

  return (
    <Section
      title="People"
      aside={
        <Show when={props.role.isGamemaster}>
          <Button kind={members().length > 1 ? 'quiet' : 'primary'} onPress={() => setInviting(true)}>
            <Plus /> Invite
          </Button>
        </Show>
      }
    >
      <ul class="rows">
        <For each={members()}>
          {(member) => (
            <li class="row">
              <span class="grow">
                {nameOf(member)} <small>{describe(member)}</small>
              </span>
              <Show when={props.role.isGamemaster && member !== props.role.me}>
                <Button kind="icon" aria-label={`Manage ${nameOf(member)}`} onPress={() => manage(member)}>
                  <Ellipsis />
                </Button>
              </Show>
            </li>
          )}
        </For>
        <Show when={unused().length > 0}>
          <li class="row">
            <span class="grow muted">{counted(unused().length, 'unused invitation')}</span>
            <Button kind="quiet" onPress={withdrawAll}>
              Withdraw
            </Button>
          </li>
        </Show>
      </ul>
      <Show when={inviting()}>
        <Invite {...props} onClose={() => setInviting(false)} />
      </Show>
    </Section>
  );
}
