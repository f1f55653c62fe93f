import { createUniqueId, For, Index, type JSX, Match, Show, Switch as Which } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { groupBy } from '#engine/collections.ts';
import type { Field, NumberField, OneField, Option, TextField, Value } from '#engine/field.ts';
import { readInteger } from '#engine/fill.ts';
import { Choices } from './Choices.tsx';
import { Switch } from './Switch.tsx';
import './fields.css';

interface Props<Kind extends Field = Field> {
  field: Kind;
  value: Value;
  error?: string;
  onChange(value: Value): void;
}

/** The attributes that tie a control to its label, hint and error. */
type Wired<Kind extends Field> = Props<Kind> & {
  wiring: { id: string; 'aria-invalid': boolean; 'aria-describedby': string };
};

/** Past this, options no longer fit on two lines of a phone and become a list. */
const MOST_CHIPS = 4;

/** A long text's box grows with its lines, up to these. */
const MOST_LINES = 10;

function NumberControl(props: Wired<NumberField>): JSX.Element {
  const number = (): number | undefined => readInteger(String(props.value));
  const isSigned = (): boolean => Math.min(...(props.field.presets ?? [])) < 0;
  return (
    <div class="number">
      <label for={props.wiring.id}>{props.field.label}</label>
      {/* A phone's number keys have no minus. */}
      <input
        {...props.wiring}
        inputmode={props.field.min < 0 ? 'text' : 'numeric'}
        autocomplete="off"
        value={String(props.value)}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <Show when={props.field.presets}>
        <div class="presets">
          <For each={props.field.presets}>
            {(preset) => (
              <button
                type="button"
                class="chip"
                aria-pressed={number() === preset}
                onClick={() => props.onChange(preset)}
              >
                {preset < 0 ? `−${-preset}` : `${preset > 0 && isSigned() ? '+' : ''}${preset}`}
              </button>
            )}
          </For>
        </div>
      </Show>
    </div>
  );
}

function TextControl(props: Wired<TextField>): JSX.Element {
  const list = createUniqueId();
  return (
    <>
      <label for={props.wiring.id}>{props.field.label}</label>
      <Dynamic
        component={props.field.long ? 'textarea' : 'input'}
        {...props.wiring}
        list={props.field.suggestions && list}
        rows={props.field.long ? Math.min(MOST_LINES, String(props.value).split('\n').length + 1) : undefined}
        autocomplete="off"
        value={String(props.value)}
        onInput={(event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        <For each={props.field.suggestions}>{(suggestion) => <option value={suggestion} />}</For>
      </datalist>
    </>
  );
}

function ListControl(props: Wired<OneField>): JSX.Element {
  const listed = (options: () => readonly Option[]): JSX.Element => (
    <Index each={options()}>
      {(option) => (
        <option value={option().id} selected={option().id === props.value}>
          {[option().label, option().detail].filter(Boolean).join(' · ')}
        </option>
      )}
    </Index>
  );
  return (
    <>
      <label for={props.wiring.id}>{props.field.label}</label>
      <select {...props.wiring} onChange={(event) => props.onChange(event.currentTarget.value)}>
        <Show when={!props.field.options.some(({ id }) => id === props.value)}>
          <option selected disabled />
        </Show>
        <Index each={[...groupBy(props.field.options, ({ group }) => group ?? '')]}>
          {(group) => (
            <Show when={group()[0]} fallback={listed(() => group()[1])}>
              <optgroup label={group()[0]}>{listed(() => group()[1])}</optgroup>
            </Show>
          )}
        </Index>
      </select>
    </>
  );
}

export function FieldView(props: Props): JSX.Element {
  const id = createUniqueId();
  const wiring = (): Wired<Field>['wiring'] => ({
    id,
    'aria-invalid': props.error !== undefined,
    'aria-describedby': `${id}-note`,
  });
  const picked = (): readonly string[] => (typeof props.value === 'object' ? props.value : [String(props.value)]);
  const toggled = (option: string): string[] =>
    picked().includes(option) ? picked().filter((each) => each !== option) : [...picked(), option];

  return (
    <div class="field" data-key={props.field.key}>
      <Which>
        <Match when={props.field.kind === 'number' && props.field}>
          {(field) => <NumberControl {...props} field={field()} wiring={wiring()} />}
        </Match>
        <Match when={props.field.kind === 'text' && props.field}>
          {(field) => <TextControl {...props} field={field()} wiring={wiring()} />}
        </Match>
        <Match
          when={
            props.field.kind === 'one' && props.field.options.length > (props.field.chips ?? MOST_CHIPS) && props.field
          }
        >
          {(field) => <ListControl {...props} field={field()} wiring={wiring()} />}
        </Match>
        <Match when={props.field.kind === 'one' && props.field}>
          {(field) => (
            <Choices label={field().label} options={field().options} picked={picked()} onPick={props.onChange} />
          )}
        </Match>
        <Match when={props.field.kind === 'many' && props.field}>
          {(field) => (
            <Choices
              many
              label={field().label}
              options={field().options}
              picked={picked()}
              onPick={(option) => props.onChange(toggled(option))}
            />
          )}
        </Match>
        <Match when={props.field.kind === 'toggle'}>
          <Switch
            label={props.field.label}
            hint={props.field.hint}
            on={props.value === true}
            onToggle={() => props.onChange(props.value !== true)}
          />
        </Match>
      </Which>
      <small id={`${id}-note`} classList={{ error: props.error !== undefined }} aria-live="polite">
        {props.error ?? (props.field.kind === 'toggle' ? undefined : props.field.hint)}
      </small>
    </div>
  );
}
