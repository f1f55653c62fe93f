import { createMemo, type JSX, Show } from 'solid-js';
import { worldOf } from '#engine/world.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { unaided } from '#games/rqg/combat/healing.ts';
import { disabledBy } from '#games/rqg/combat/wounds.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { FIRST_AID, firstAid } from '#machines/rqg/combat/first-aid.ts';
import { isAgainst } from '#machines/rqg/combat/prompts/patients.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useCombat } from './active.ts';

const chanceFor = (helper: CombatWorld): number => chanceOf(helper, FIRST_AID).result;

/** Those whose sheets are here and who can act: the patient's side, likeliest first, then any of the party who would spare a foe. */
function helpersOf(world: CombatWorld, patient: string): CombatWorld[] {
  return [world.owner, ...world.others.keys()]
    .flatMap((id) => worldOf(world, id) ?? [])
    .filter((helper) => !disabledBy(helper) && (helper.sheet.role === 'party' || !isAgainst(helper, patient)))
    .sort((a, b) => Number(isAgainst(a, patient)) - Number(isAgainst(b, patient)) || chanceFor(b) - chanceFor(a));
}

/** First Aid for a character, if they have a wound for it and someone here can give it. */
export function FirstAid(props: { patient: string }): JSX.Element {
  const active = useCombat();
  const { runner } = useSkein();
  const theirs = createMemo(() => worldOf(active.world(), props.patient));
  const helpers = createMemo(() => {
    const patient = theirs();
    return patient && unaided(patient).length === 0 ? [] : helpersOf(active.world(), props.patient);
  });

  async function giveBy(helper: string): Promise<void> {
    active.show((await runner.start(helper, firstAid, { patient: props.patient })).ticket);
  }

  function give(): unknown {
    const options = helpers().map((each) => ({
      id: each.owner,
      label: each.sheet.name,
      detail: `${chanceFor(each)}%`,
    }));
    if (options.length === 1) return giveBy(options[0]?.id ?? '');
    return ask({
      title: `First Aid for ${theirs()?.sheet.name ?? 'them'}`,
      fields: [{ kind: 'one', key: 'helper', label: 'Who gives it', options, chips: 8 }],
      submit: 'Give First Aid',
      onSubmit: (values) => giveBy(values.text('helper')),
    });
  }

  return (
    <Show when={helpers().length > 0}>
      <Button onPress={give}>First Aid</Button>
    </Show>
  );
}
