import type { Game } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { common } from '#games/common/module.ts';
import { makePending } from '#games/tombpunk/changes.ts';
import {
  changePlace,
  die,
  endTurn,
  heal,
  healFully,
  nudgeResource,
  revive,
  wound,
  writeLifeblood,
  writeScore,
} from '#games/tombpunk/commands.ts';
import { endWithMatter } from '#games/tombpunk/consequences.ts';
import { onChange } from '#games/tombpunk/define.ts';
import { describe, summary } from '#games/tombpunk/describe.ts';
import { slaying } from '#games/tombpunk/errands.ts';
import { figures } from '#games/tombpunk/figures.ts';
import { host } from '#games/tombpunk/host.ts';
import { identity } from '#games/tombpunk/identity.ts';
import { models } from '#games/tombpunk/models.ts';
import { addMark, endAftereffect, liftMark, takeAction } from '#games/tombpunk/narrator-commands.ts';
import { ATTRIBUTES, RESOURCES } from '#games/tombpunk/scores.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import { describePlace, HOUSE_RULES } from '#games/tombpunk/table.ts';
import { withPacks } from '#packs/play/module.ts';
import { acid } from './acid.ts';
import { casting } from './casting.ts';
import { creation } from './creation.ts';
import { goberries } from './goberries.ts';
import { talons } from './talons.ts';
import { testing } from './testing.ts';

const builtIn: Game = {
  ...combine(common, {
    procedures: [testing, casting, acid, talons, goberries, creation.making, creation.copying],
    commands: [
      writeScore,
      writeLifeblood,
      wound,
      heal,
      healFully,
      nudgeResource,
      die,
      revive,
      addMark,
      liftMark,
      endAftereffect,
      takeAction,
      endTurn,
      changePlace,
    ],
    handlers: [onChange(makePending), onChange(endWithMatter)],
    errands: [slaying],
    calls: [
      {
        procedure: testing,
        names: () => [...ATTRIBUTES, ...RESOURCES],
        ask: (score) => ({ title: score, input: { score } }),
      },
    ],
  }),
  ...models,
  calendar: numberedDays,
  houseRules: HOUSE_RULES,
  creation,
  figures,
  lingering: ['Marks'],
  asides: ['tombpunk.spell-went-awry', 'tombpunk.turn-began'],
  dataEntry: ['tombpunk.score-set'],
  describe,
  summary,
  identity,
  placeOf: ({ place }: TombpunkTable) => place.name,
  describeTable: ({ place }: TombpunkTable) => describePlace(place),
  gamemaster: 'Narrator',
  terms: ['Chaos', 'Courage', 'Lifeblood', 'Will'],
  credits: [
    'Tombpunk is Alan Bahr’s game and his trademark, and you need it to play. Chaos Magick comes from his Tombpunk: Arcana series, © 2020 Alan Bahr. The rows’ names and wording here are ours.',
  ],
};

export const game: Game = withPacks(builtIn, host);
