import { createMemo, For, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { type Message, say } from '#engine/message.ts';
import { type Ask, PEOPLE } from '#engine/shared-table.ts';
import { answerRequest, skipCall } from '#games/common/remote-commands.ts';
import { askedFor, errandsIn, foretell, type Incoming, nameRequest } from '#games/common/requests.ts';
import { askingOf } from '#play/askings.ts';
import { sayNamed } from '#play/people.ts';
import { hasChanged, letStand, type TakeBack, takeBack, tellTakeBack } from '#play/take-backs.ts';
import { nameRoll, outcomeFor } from '#play/verdicts.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { identityIn } from '#ui/kit/identity.ts';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';

function TakeBackCard(props: { owed: TakeBack }): JSX.Element {
  const { library } = useSkein();
  const active = useActiveCharacter();
  const told = createMemo(() => tellTakeBack(library(), props.owed));
  const isOnlyNews = (): boolean =>
    props.owed.why === 'twice' || (props.owed.why === 'unheard' && !hasChanged(library(), props.owed.steps));
  async function accept(): Promise<void> {
    await takeBack(library(), props.owed);
    notify({ about: identityIn(library(), active.id), text: 'Undone here too.' });
  }
  return (
    <DueCard title={told().title} detail={told().detail}>
      <Button onPress={() => letStand(library(), props.owed)}>
        {isOnlyNews() ? 'Understood' : 'Keep it on my sheet'}
      </Button>
      <Show when={!isOnlyNews()}>
        <Button kind="primary" onPress={accept}>
          Undo it here too
        </Button>
      </Show>
    </DueCard>
  );
}

/** Names who is behind an ask or a request, given its key or its id. */
function useSender(): (key: string | undefined, from?: Message) => string {
  const active = useActiveCharacter();
  const { library } = useSkein();
  return (key = '', from = PEOPLE.unknown) => {
    const asking = askingOf(library(), active.id, key);
    return asking ? sayNamed(library(), from, asking.cause) : say(from);
  };
}

function AskCard(props: { ask: Ask }): JSX.Element {
  const active = useActiveCharacter();
  function roll(): Promise<void> {
    const asked = askedFor(active.game, props.ask, active.table());
    if (!asked) throw new PlayError('This version of Skein does not have that roll.');
    return active.play(asked.procedure, asked.input);
  }
  const sender = useSender();
  const waiting = (): string => `${sender(props.ask.key, props.ask.from)} is waiting for your roll.`;
  const called = (): string =>
    `The ${gamemasterOf(active.game)} calls for this roll${props.ask.reason ? `: ${props.ask.reason}` : '.'}`;
  return (
    <DueCard title={props.ask.title} detail={props.ask.isAwaited ? waiting() : called()} urgent={props.ask.isAwaited}>
      <Show when={!props.ask.isAwaited}>
        <Button onPress={() => active.play(skipCall, { id: props.ask.id })}>Skip</Button>
      </Show>
      <Button kind="primary" onPress={roll}>
        Roll it
      </Button>
    </DueCard>
  );
}

function RequestCard(props: { request: Incoming }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const asking = () => errandsIn(active.game, props.request)[0]?.errand.asking;
  const sender = useSender();
  const from = (): string => sender(props.request.id, props.request.from);
  const changes = (): string => foretell(active.world(), props.request).join(' ');
  async function answer(applied: boolean): Promise<void> {
    const isOnlyAnAnswer = applied && props.request.ask !== undefined && changes() === '';
    await active.play(answerRequest, { id: props.request.id, applied });
    if (isOnlyAnAnswer) notify({ about: identityIn(library(), active.id), text: 'Your answer goes to their phone.' });
  }
  function detail(): string {
    const told = [asking()?.help, changes()].filter(Boolean).join(' ') || 'It will change nothing on your sheet.';
    return `${props.request.ask ? `${from()} is waiting. ` : ''}${told}`;
  }
  return (
    <DueCard
      title={nameRequest(active.game, props.request, from())}
      detail={detail()}
      urgent={props.request.ask !== undefined}
    >
      <Button onPress={() => answer(false)}>Decline</Button>
      <Button kind="primary" onPress={() => answer(true)}>
        {asking()?.accept ?? 'Apply'}
      </Button>
    </DueCard>
  );
}

/** What other phones have taken back, asked of this character or sent it. */
export function FromOtherPhones(): JSX.Element {
  const { inbox } = useActiveCharacter();
  return (
    <>
      <For each={inbox().takeBacks}>{(owed) => <TakeBackCard owed={owed} />}</For>
      <For each={inbox().asks}>{(ask) => <AskCard ask={ask} />}</For>
      <For each={inbox().requests}>{(request) => <RequestCard request={request} />}</For>
    </>
  );
}

/** How this scene's latest roll against the character came out, for it is settled on another phone. */
export function Outcome(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const told = createMemo(() => {
    const shown = !library().whyApart(active.id) && outcomeFor(library(), active.id);
    return shown && `${nameRoll(library(), shown)}: ${sayNamed(library(), shown.result, shown.entry)}.`;
  });
  return (
    <Show when={told()}>
      <p class="note play-only">{told()}</p>
    </Show>
  );
}
