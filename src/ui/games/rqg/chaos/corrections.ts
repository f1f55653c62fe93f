import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { newId } from '#log/id.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveRqg } from '../core/seat.ts';

export function correctTaboos(active: ActiveRqg): void {
  const from = active.sheet().taboos;
  ask({
    title: 'Count of taboos',
    fields: [
      {
        kind: 'number',
        key: 'count',
        label: 'Taboos broken',
        hint: 'Each makes the next roll likelier.',
        min: 0,
        max: 999,
        initial: from,
      },
    ],
    onSubmit: (values) =>
      active.edit(
        'Correction',
        values.number('count') === from ? [] : [{ type: 'chaos.taboos-set', from, to: values.number('count') }],
      ),
  });
}

export function callManifestation(active: ActiveRqg): void {
  ask({
    title: 'Call for a manifestation',
    help: 'For one that the gamemaster decides on, or that was waiting before you used Skein.',
    fields: [
      { kind: 'text', key: 'cause', label: 'Cause' },
      { kind: 'toggle', key: 'community', label: 'It falls on the community', hint: '1D10+10, due this week.' },
    ],
    onSubmit: (values) =>
      active.edit('Gamemaster’s call', [
        raiseManifestation(
          newId(),
          active.table().day,
          values.flag('community') ? 'd10+10' : 'd20',
          values.text('cause'),
        ),
      ]),
  });
}

export function rewordFeature(active: ActiveRqg, id: string, from: string): void {
  ask({
    title: 'Chaotic Feature',
    fields: [{ kind: 'text', key: 'text', label: 'The Feature', long: true, initial: from }],
    onSubmit: (values) =>
      active.edit(
        'Correction',
        values.text('text') === from ? [] : [{ type: 'chaos.feature-reworded', id, from, text: values.text('text') }],
      ),
  });
}
