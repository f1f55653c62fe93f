import Dices from 'lucide-solid/icons/dices';
import Hand from 'lucide-solid/icons/hand';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { nameHandful } from '#dice/notation.ts';
import { capitalised } from '#games/words.ts';
import type { RollPrompt } from '#machines/prompt.ts';
import { Button } from '../parts/Button.tsx';
import { Adjust } from '../parts/FieldList.tsx';
import { createForm, type FormState } from '../parts/form-state.ts';
import { Switch } from '../parts/Switch.tsx';
import { diceSource, setDiceSource } from '../shell/preferences.ts';
import { useSeat } from '../shell/seat.ts';
import { DicePad } from './DicePad.tsx';
import { useGamemaster } from './gamemaster.ts';
import { Odds } from './Odds.tsx';
import { overrideFields, overrideOf } from './override.ts';
import type { Send } from './Prompts.tsx';
import { Ruling } from './Ruling.tsx';

export function RollView(props: { prompt: RollPrompt; form: FormState; send: Send; draftKey?: string }): JSX.Element {
  const seat = useSeat();
  const gamemaster = useGamemaster();
  const roll = createMemo(() => props.prompt.roll(props.form.values()));
  const overriding = createForm(() => overrideFields(roll(), gamemaster));
  const override = createMemo(() => overrideOf(roll(), overriding.values()));
  const diceName = createMemo(() => nameHandful(roll()));
  const [allowed, setAllowed] = createSignal(false);

  async function send(faces?: readonly number[], rollOn?: boolean): Promise<void> {
    const overruled = roll().refused && allowed() ? { ...override(), refusal: true } : override();
    if (overriding.check()) await props.send({ faces, override: overruled }, rollOn);
  }

  function useAppDice(): Promise<void> {
    setDiceSource('app');
    return send();
  }

  return (
    <>
      <Show when={props.form.isValid()} fallback={<p class="note">The odds show once every number is filled in.</p>}>
        <Odds roll={roll()} chance={override()?.chance} />
        <For each={roll().notes}>{(note) => <p class="note">{note}</p>}</For>
        <Show when={roll().remedy}>
          {(remedy) => <Button onPress={() => seat.play(remedy().procedure, remedy().input)}>{remedy().label}</Button>}
        </Show>
        <Show when={roll().refused}>
          <p class="error">{roll().refused}</p>
          <Switch
            label={`${capitalised(gamemaster)} allows it`}
            on={allowed()}
            onToggle={() => setAllowed(!allowed())}
          />
        </Show>
      </Show>
      <Ruling text={props.prompt.ruling} />
      <Adjust states={[props.form, overriding]} />
      <div class="card-foot" classList={{ padded: diceSource() === 'real' }}>
        <Show when={props.form.isValid() && !override() && roll().gist}>{(gist) => <p class="gist">{gist()}</p>}</Show>
        <Show when={diceSource() === 'real' && diceName()} keyed>
          {(dice) => (
            <DicePad
              roll={roll()}
              onThrow={send}
              draftKey={props.draftKey && `${props.draftKey} ${props.prompt.id} ${dice}`}
            />
          )}
        </Show>
        <div class="actions">
          <Show when={props.prompt.pass}>
            <Button class="wide" onPress={() => props.send({ choice: 'pass' })}>
              {props.prompt.pass}
            </Button>
          </Show>
          <Show when={diceSource() !== 'real'}>
            <Button onPress={() => setDiceSource('real')}>
              <Hand /> Real dice
            </Button>
          </Show>
          <Button kind={diceSource() === 'real' || props.prompt.rollOn ? undefined : 'primary'} onPress={useAppDice}>
            <Dices /> Roll {diceName()}
            {diceSource() === 'real' && ' in the app'}
          </Button>
          <Show when={props.prompt.rollOn}>
            <Button
              kind={diceSource() === 'real' ? undefined : 'primary'}
              class="wide"
              onPress={() => send(undefined, true)}
            >
              {props.prompt.rollOn}
            </Button>
          </Show>
        </div>
      </div>
    </>
  );
}
