import type { FateEvent } from '#games/fate/define.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { FATE } from '#games/fate/phrases.ts';
import type { AspectKind } from '#games/fate/state.ts';
import { compel } from '#machines/fate/compel.ts';
import { mark } from '#machines/fate/mark.ts';
import { roll } from '#machines/fate/roll.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';

const TROUBLE = 'I have to hear how it ends';
const ASPECTS: readonly [string, AspectKind, string][] = [
  ['concept', 'concept', 'Radio operator at the last station'],
  ['trouble', 'trouble', TROUBLE],
  ['relationship', 'relationship', 'The doctor covered for me once'],
  ['free 1', 'free', 'Perfect pitch'],
  ['free 2', 'free', 'Raised on a trawler'],
];
const SKILLS = {
  Notice: 4,
  Crafts: 3,
  Will: 3,
  Academics: 2,
  Investigate: 2,
  Lore: 2,
  Athletics: 1,
  Empathy: 1,
  Physique: 1,
  Stealth: 1,
};

/** A radio operator who listened too long. His rolls go through the real statecharts. */
export async function sample(library: Library): Promise<string> {
  const events: FateEvent[] = [
    ...ASPECTS.map(([aspect, kind, to]): FateEvent => ({ type: 'fate.aspect-written', aspect, kind, from: '', to })),
    ...Object.entries(SKILLS).map(([skill, to]): FateEvent => ({ type: 'fate.skill-set', skill, from: 0, to })),
    {
      type: 'fate.stunt-set',
      stunt: {
        ...blankStunt('solder', false),
        name: 'Spit and solder',
        skill: 'Crafts',
        text: 'When mending with the wrong parts.',
      },
    },
  ];
  const id = await createCharacter(library, { game: 'fate', name: 'Anselm Voss', events });
  await playScript(
    library,
    id,
    startingCorrupted,
    {},
    {
      prompt: 'corrupt',
      values: { aspect: 'free 1', text: 'The static speaks to me', benefit: 'Hears radio with no receiver.' },
    },
    {
      prompt: 'power',
      values: { name: 'Under the ice', skill: 'Notice', text: 'When listening for what should not be there.' },
    },
    { prompt: 'price' },
  );
  await playScript(library, id, mark, { cause: FATE.spell, marks: 1 });
  await playScript(library, id, sessionEnding, {}, { prompt: 'attendance' });
  await playScript(library, id, compel, {}, { prompt: 'compel', values: { aspect: TROUBLE }, choice: 'accept' });
  await playScript(
    library,
    id,
    roll,
    { skill: 'Lore' },
    { prompt: 'roll', values: { against: 4 }, faces: [1, 0, -1, 1] },
    { prompt: 'verdict', choice: 'mark' },
  );
  return id;
}
