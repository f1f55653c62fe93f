import { companionsOf } from '#engine/companions.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Call } from '#engine/game.ts';
import { nameKey } from '#engine/words.ts';
import type { TableWorld } from '#engine/world.ts';
import { tableCommand } from './define.ts';

/** The kind of roll that a typed name means, and the name as the game spells it. */
function callNamed(world: TableWorld, typed: string): { call?: Call; name: string; isUnknown?: boolean } {
  for (const call of world.game.calls) {
    const name = call.names(world).find((each) => nameKey(each) === nameKey(typed)) ?? call.spell?.(typed);
    if (name) return { call, name };
  }
  return { call: world.game.calls.find(({ takesAnyName }) => takesAnyName), name: typed, isUnknown: typed !== '' };
}

function adjustmentFields(world: TableWorld, above: Values): Fields {
  const { call, name, isUnknown } = callNamed(world, above.text('roll'));
  // A call with a hint of its own takes more than names.
  const hint = isUnknown && !call?.hint ? `No sheet on this phone has “${name}”. Check its spelling.` : undefined;
  return [call?.adjustment !== undefined && { kind: 'number', key: call.adjustment.label, hint, ...call.adjustment }];
}

export const callForRoll = tableCommand({
  id: 'table.call-for-roll',
  title: () => 'Call for a roll',
  form(world) {
    const party = companionsOf(world).filter(({ sheet }) => sheet?.role !== 'foe');
    return {
      help: 'It is due on their sheets until the scene ends. Everyone at the table can read it.',
      fields: [
        {
          kind: 'text',
          key: 'roll',
          label: 'Roll',
          hint: world.game.calls.find(({ hint }) => hint)?.hint,
          suggestions: [...new Set(world.game.calls.flatMap((call) => call.names(world)))],
          check: (typed) => (callNamed(world, typed).call ? undefined : 'This game has no such roll.'),
        },
        (above) => adjustmentFields(world, above),
        (above) => callNamed(world, above.text('roll')).call?.more?.(world, above) ?? [],
        { kind: 'text', key: 'reason', label: 'Reason', optional: true },
        {
          kind: 'many',
          key: 'who',
          label: 'From',
          options: party.map(({ id, name }) => ({ id, label: name })),
          initial: world.table.players.size > 0 ? [...world.table.players.keys()] : party.map(({ id }) => id),
        },
      ],
      submit: 'Call',
    };
  },
  decide(opening, values) {
    const { call, name } = callNamed(opening, values.text('roll'));
    if (!call) return [];
    const { label = '', initial } = call.adjustment ?? {};
    const by = values.has(label) && values.number(label) !== initial ? values.number(label) : undefined;
    const asked = {
      procedure: call.procedure?.id ?? '',
      ...call.ask(name, by, opening, values),
      scene: opening.table.scene,
      reason: values.text('reason') || undefined,
    };
    return values.list('who').map((character, index) => ({
      type: 'table.roll-asked',
      ask: { id: `${opening.run} ${index}`, character, ...asked },
    }));
  },
});
