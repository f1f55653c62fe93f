import { COMMAND_FORM } from '#engine/command.ts';
import { writeNumber } from '#games/own/numbers.ts';
import { savePack } from '#packs/play/commands.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';

const NIGHT_FERRY = {
  pack: 'The night ferry',
  game: 'own',
  about: 'A very small game, to show what a pack can do.',
  numbers: { Nerve: 1 },
  tracks: { Chill: { max: 4, clock: true } },
  procedures: {
    'Take a risk': {
      states: {
        'the risk': {
          roll: '2D6 + Nerve - Chill',
          results: {
            '6 or less': { tone: 'bad', text: 'The river takes its share.', do: [{ change: 'Chill', by: 1 }] },
            '7-9': { text: 'You manage, and somebody notices.' },
            '10+': { tone: 'good', text: 'Cleanly done.' },
          },
        },
      },
    },
  },
  triggers: [{ when: 'end of day', do: [{ change: 'Chill', by: -1 }] }],
};

export async function sample(library: Library): Promise<string> {
  const id = await createCharacter(library, { game: 'own', name: 'Wren the Ferrywoman' });
  await playScript(library, id, savePack, { json: JSON.stringify(NIGHT_FERRY) });
  await playScript(library, id, writeNumber, {}, { prompt: COMMAND_FORM, values: { name: 'Coins', to: 7 } });
  return id;
}
