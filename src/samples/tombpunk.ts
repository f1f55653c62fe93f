import type { TombpunkEvent } from '#games/tombpunk/rules.ts';
import { SCORES } from '#games/tombpunk/scores.ts';
import { type TombpunkTableEvent, table } from '#games/tombpunk/table.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { createCharacter, edit } from '#play/edit.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';

const START = { Might: 5, Grit: 7, Deftness: 8, Will: 4, Courage: 2, Coin: 3, Lifeblood: 12, 'Full Lifeblood': 12 };

const DESCENT: TombpunkTableEvent = {
  type: 'tombpunk.place-set',
  from: table.initial.place,
  to: { name: 'The Drowned Ossuary', tainted: true, darkness: 5, daylight: false },
};

/** A ritualist who has pushed her luck twice. Her rolls go through the real statecharts. */
export async function sample(library: Library): Promise<string> {
  const events = SCORES.map((score): TombpunkEvent => ({ type: 'tombpunk.score-set', score, to: START[score] }));
  const id = await createCharacter(library, { game: 'tombpunk', name: 'Mother Tallow', events });
  await edit(library, library.tableOf(id).id, { title: 'The place', events: [DESCENT] });
  await playScript(library, id, testing, { score: 'Deftness' }, { prompt: 'test', faces: [6] });
  const awry = [
    { prompt: 'will', faces: [2] },
    { prompt: 'courage', choice: 'face' },
  ];
  await playScript(library, id, casting, {}, ...awry, { prompt: 'row', faces: [3, 4] });
  await playScript(
    library,
    id,
    casting,
    {},
    ...awry,
    { prompt: 'row', faces: [2, 6] },
    { prompt: 'goberries', faces: [2] },
    { prompt: 'days', faces: [1, 1, 1] },
  );
  return id;
}
