import Check from 'lucide-solid/icons/check';
import Delete from 'lucide-solid/icons/delete';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { type Die, facesOf, isFace, nameFace } from '#dice/dice.ts';
import type { Roll } from '#engine/prompt.ts';
import { Button } from '#ui/kit/Button.tsx';
import { createDraft } from '#ui/kit/drafts.ts';
import { isActing, isBusy, press } from '#ui/kit/press.ts';
import { DIGITS, Key } from './Key.tsx';

/** A die with more sides than this is keyed in as digits. */
const MOST_KEYS = 20;

/** Percentile dice show 100 as 00, or as 00 and 0. */
function readDigits(die: Die, digits: string): number {
  return die === 100 && /^00+$/.test(digits) ? 100 : Number(digits);
}

interface Props {
  roll: Roll;
  draftKey?: string;
  onThrow(faces: readonly number[]): Promise<void>;
}

/** Takes the faces of real dice, one die at a time, and sends them with the last. It keeps them until they are taken. */
export function DicePad(props: Props): JSX.Element {
  const [faces, setFaces] = createDraft<readonly number[]>(props.draftKey && `${props.draftKey} faces`, []);
  const [digits, setDigits] = createDraft(props.draftKey && `${props.draftKey} digits`, '');
  const [error, setError] = createSignal('');
  const [isSending, setSending] = createSignal(false);
  const isHeld = (): boolean => faces().length === props.roll.dice.length && !isSending();
  const die = (): Die => props.roll.dice[faces().length] ?? props.roll.dice.at(-1) ?? 100;
  const isKeyed = (): boolean => facesOf(die()).length > MOST_KEYS;
  const purpose = (): string | undefined =>
    props.roll.dieLabels?.[faces().length] ??
    (props.roll.dice.length > Math.max(1, faces().length)
      ? `${faces().length + 1} of ${props.roll.dice.length}`
      : undefined);

  function send(): void {
    setSending(true);
    void press(() => props.onThrow(faces()).finally(() => setSending(false)));
  }

  function take(face: number): void {
    setDigits('');
    setFaces([...faces(), face]);
    if (isHeld()) send();
  }

  function enter(): void {
    const face = readDigits(die(), digits());
    if (digits() === '') setError('Key in what the dice show.');
    else if (isFace(die(), face)) take(face);
    else setError(`A D${die()} has no face ${digits()}.`);
    if (digits() !== '') setDigits('');
  }

  function key(digit: string): void {
    setError('');
    setDigits((digits() + digit).slice(0, 4));
  }

  function erase(): void {
    if (digits() === '') setFaces(faces().slice(0, -1));
    setDigits(digits().slice(0, -1));
  }

  return (
    <fieldset class="pad" aria-label="Real dice">
      <div class="pad-display">
        <span class="grow" classList={{ error: error() !== '' }} aria-live="polite">
          {error() || [die() === 'F' ? 'Your Fate die' : `Your D${die()}`, purpose()].filter(Boolean).join(': ')}
        </span>
        <output>
          {[...faces().map((face, index) => nameFace(props.roll.dice[index], face)), digits()]
            .filter(Boolean)
            .join(' · ')}
        </output>
      </div>
      <Show when={isHeld()}>
        <div class="actions">
          <Button onPress={erase}>Erase</Button>
          <button
            type="button"
            class="button primary"
            aria-disabled={isBusy() || undefined}
            onClick={() => !isBusy() && send()}
          >
            Use {faces().length > 1 ? 'these dice' : 'this die'}
          </button>
        </div>
      </Show>
      <Show when={!isHeld()}>
        <div class="keys" data-keys={isKeyed() ? 'digits' : facesOf(die()).length}>
          <Show
            when={isKeyed()}
            fallback={
              <For each={facesOf(die())}>
                {(face) => (
                  <Key isOff={isBusy()} onTap={() => take(face)}>
                    {nameFace(die(), face)}
                  </Key>
                )}
              </For>
            }
          >
            <For each={DIGITS}>
              {(digit) => (
                <Key isOff={isActing()} onTap={() => key(digit)}>
                  {digit}
                </Key>
              )}
            </For>
          </Show>
          <Show when={isKeyed() || props.roll.dice.length > 1}>
            <Key label="Erase" class="erase" isOff={isActing()} onTap={erase}>
              <Delete />
            </Key>
          </Show>
          <Show when={isKeyed()}>
            <Key label="Enter" class="enter" isOff={isBusy()} onTap={enter}>
              <Check />
            </Key>
          </Show>
        </div>
      </Show>
    </fieldset>
  );
}
