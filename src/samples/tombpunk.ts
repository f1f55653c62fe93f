import { COMMAND_FORM } from '#engine/command.ts';
import { changePlace } from '#games/tombpunk/commands.ts';
import type { TombpunkEvent } from '#games/tombpunk/define.ts';
import { SCORES } from '#games/tombpunk/scores.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';

const START = { Might: 5, Grit: 7, Deftness: 8, Will: 4, Courage: 2, Coin: 3, Lifeblood: 12, 'Full Lifeblood': 12 };

const PLACE = { name: 'The Drowned Ossuary', tainted: true, darkness: 5 };

/** A ritualist who has pushed her luck twice. Her rolls go through the real statecharts. */
export async function sample(library: Library): Promise<string> {
  const events = SCORES.map((score): TombpunkEvent => ({ type: 'tombpunk.score-set', score, to: START[score] }));
  const id = await createCharacter(library, { game: 'tombpunk', name: 'Mother Tallow', events });
  await playScript(library, id, changePlace, {}, { prompt: COMMAND_FORM, values: PLACE });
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
