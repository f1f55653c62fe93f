import { createMemo, Index, type JSX, Show } from 'solid-js';
import { capitalised, plain } from '#engine/words.ts';
import { nameFaces } from '#games/rqg/combat/bodies.ts';
import { makeWhole, tendLocation, writeArmour } from '#games/rqg/combat/body-commands.ts';
import { nameConditions } from '#games/rqg/combat/figures.ts';
import { withMinus } from '#games/rqg/combat/wording.ts';
import { armourOn, isDead, isUseless, reaches, type Site, sitesOf } from '#games/rqg/combat/wounds.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useCombat } from './active.ts';
import './body.css';

/** From the top down. A limb that none of these names goes last. */
const ROWS: readonly (readonly [part: Site['part'] | undefined, limbs: RegExp])[] = [
  ['head', /wing/],
  ['chest', /arm|fore|claw/],
  ['abdomen', /^$/],
  [undefined, /leg/],
  [undefined, /./],
];

/** The figure faces the reader, so its right is on the left. */
function rowsOf(sites: readonly Site[]): Site[][] {
  const rowOf = ({ name, part }: Site): number =>
    ROWS.findIndex(([vital, limbs]) => (part === 'limb' ? limbs.test(plain(name)) : part === vital));
  const sideOf = ({ name }: Site): number => Number(/left/i.test(name)) - Number(/right/i.test(name));
  return ROWS.map((_, row) => sites.filter((site) => rowOf(site) === row).sort((a, b) => sideOf(a) - sideOf(b))).filter(
    ({ length }) => length > 0,
  );
}

function Location(props: { site: Site }): JSX.Element {
  const active = useCombat();
  const armour = (): number => armourOn(active.world(), props.site).result;
  const left = (): string => (props.site.full === undefined ? '–' : withMinus(props.site.full - props.site.harm));
  function state(): string | undefined {
    if (active.sheet().maimed.has(props.site.name)) return 'maimed';
    if (props.site.isBleeding && !isDead(active.world())) return 'bleeding';
    return isUseless(props.site) ? 'useless' : undefined;
  }
  return (
    <Button
      kind="bare"
      class={`location ${props.site.part}`}
      data-harm={reaches(props.site, 1) || state() ? 'grave' : props.site.harm > 0 ? 'some' : undefined}
      data-figure="Wounds"
      style={{ '--harm': Math.min(1, props.site.harm / (props.site.full ?? 1)) }}
      onPress={() => active.play(tendLocation, { location: props.site.name })}
    >
      <small>{props.site.name}</small>{' '}
      <span class="rating">
        {left()}
        <Show when={props.site.harm > 0}>
          <span class="muted"> of {props.site.full}</span>
        </Show>
      </span>{' '}
      <small>{state() ?? nameFaces(props.site)}</small>{' '}
      <Show when={armour() > 0}>
        <span class="armour" role="img" aria-label={`armour ${armour()}`}>
          {armour()}
        </span>
      </Show>
    </Button>
  );
}

export function BodyFigure(): JSX.Element {
  const active = useCombat();
  const rows = createMemo(() => rowsOf(sitesOf(active.world())));
  const conditions = createMemo(() => nameConditions(active.world()));
  return (
    <Section
      title="Body"
      aside={
        <Button kind="quiet" class="play-only armouring" onPress={() => active.play(writeArmour, {})}>
          Armour and shape
        </Button>
      }
    >
      <Show when={conditions().length > 0}>
        <p class="conditions" data-figure="Condition">
          {conditions().map(capitalised).join(' · ')}
        </p>
      </Show>
      <div class="body-figure" classList={{ dead: isDead(active.world()) }}>
        <Index each={rows()}>
          {(row) => (
            <div>
              <Index each={row()}>{(site) => <Location site={site()} />}</Index>
            </div>
          )}
        </Index>
      </div>
      <div class="actions play-only">
        <Button onPress={() => active.play(firstAid, {})}>Give First Aid</Button>
        <Show when={active.sheet().wounded + active.sheet().maimed.size > 0 && !isDead(active.world())}>
          <Button onPress={() => active.play(makeWhole, {})}>Clear every wound</Button>
        </Show>
      </div>
    </Section>
  );
}
