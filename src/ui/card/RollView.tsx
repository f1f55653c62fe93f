import Dices from 'lucide-solid/icons/dices';
import Hand from 'lucide-solid/icons/hand';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { nameHandful } from '#dice/notation.ts';
import { type Link, REROLL, type RollPrompt } from '#engine/prompt.ts';
import { aidsToRoll } from '#engine/triggers.ts';
import { capitalised } from '#engine/words.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Adjust, FieldList } from '#ui/kit/FieldList.tsx';
import { createForm, type FormState } from '#ui/kit/form-state.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { diceSource, setDiceSource } from '#ui/kit/preferences.ts';
import { Switch } from '#ui/kit/Switch.tsx';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import { DicePad } from './DicePad.tsx';
import { Odds } from './Odds.tsx';
import { overrideFields, overrideOf } from './override.ts';
import type { Send } from './Prompts.tsx';
import { Ruling } from './Ruling.tsx';

interface Props {
  prompt: RollPrompt;
  form: FormState;
  send: Send;
  draftKey?: string;
  /** Left out, nothing is offered to help the roll. */
  onAid?(link: Link): Promise<void>;
}

export function RollView(props: Props): JSX.Element {
  const active = useActiveCharacter();
  const gamemaster = useGamemaster();
  const roll = createMemo(() => props.prompt.roll(props.form.values()));
  const overriding = createForm(() => overrideFields(roll(), gamemaster));
  const override = createMemo(() => overrideOf(roll(), overriding.values()));
  const diceName = createMemo(() => nameHandful(roll()));
  const aids = createMemo(() => (props.onAid ? aidsToRoll.ask(active.world(), roll().of ?? []) : []));
  // Two large percentages would leave the player guessing which is their chance.
  const isCompared = (): boolean =>
    roll().headline !== undefined && roll().working !== undefined && override()?.chance === undefined;
  function chance(): string | undefined {
    const { working, gist, unit = '%' } = roll();
    const isPlain = working && !gist && props.form.isValid() && !isCompared();
    return isPlain ? `${override()?.chance ?? working.result}${unit}` : undefined;
  }
  const isBestPassed = (): boolean => props.prompt.pass !== undefined && roll().isHopeless === true;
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
        <Show
          when={isCompared()}
          fallback={
            <Odds roll={roll().working ? { ...roll(), headline: undefined } : roll()} chance={override()?.chance} />
          }
        >
          <div class="chance">
            <p class="chance-number">{roll().headline?.figure}</p>
            <p class="grow">{roll().headline?.caption}</p>
          </div>
        </Show>
      </Show>
      <Show when={props.prompt.leadsWithOdds}>
        <FieldList state={props.form} />
      </Show>
      <Show when={props.form.isValid()}>
        <Show when={isCompared() && roll().working}>
          {(working) => (
            <div>
              <small>How your own roll is worked out</small>
              <WorkingView working={working()} />
            </div>
          )}
        </Show>
        <For each={roll().notes}>{(note) => <p class="note">{note}</p>}</For>
        <Show when={roll().remedy}>
          {(remedy) => (
            <Button onPress={() => active.play(remedy().procedure, remedy().input)}>{remedy().label}</Button>
          )}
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
      <Show when={aids().length > 0}>
        <div class="actions aids">
          <Index each={aids()}>{(aid) => <Button onPress={() => props.onAid?.(aid())}>{aid().label}</Button>}</Index>
        </div>
      </Show>
      <Ruling text={props.prompt.ruling} />
      <Adjust states={[props.form, overriding]} />
      <div class="card-foot" classList={{ padded: diceSource() === 'real' }} data-chance={chance()}>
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
            <Button
              class="wide"
              kind={isBestPassed() ? 'primary' : undefined}
              onPress={() => props.send({ choice: 'pass' })}
            >
              {props.prompt.pass}
            </Button>
          </Show>
          <Show when={diceSource() !== 'real'}>
            <Button onPress={() => setDiceSource('real')}>
              <Hand /> Real dice
            </Button>
          </Show>
          <Button
            kind={diceSource() === 'real' || props.prompt.rollOn || isBestPassed() ? undefined : 'primary'}
            onPress={useAppDice}
          >
            <Dices /> {props.prompt.id === REROLL ? 'Reroll' : 'Roll'} {diceName()}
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
