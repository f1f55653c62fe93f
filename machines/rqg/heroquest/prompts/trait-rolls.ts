import type { Roll } from '#engine/prompt.ts';
import type { EventNamed } from '#games/rqg/heroquest/events.ts';
import type { Present } from '#games/rqg/heroquest/state.ts';
import { type Hold, traitWorking } from '#games/rqg/heroquest/traits.ts';
import { bareTrial, type Trial } from './trial.ts';

export function traitRoll({ sheet }: Present, rune: string): Roll {
  return {
    dice: [100],
    working: traitWorking(sheet.hero, rune),
    of: ['Trait'],
    grading: {
      outcomes: [
        { id: 'compelled', label: 'Compelled', tone: 'bad' },
        { id: 'free', label: 'Free', tone: 'good' },
      ],
      grade: ([roll = 0], chance) => (roll <= chance ? 'compelled' : 'free'),
    },
  };
}

export function traitStands({ table }: Present, rune: string, hold: Hold): EventNamed<'hero.trait-set'> {
  return { type: 'hero.trait-set', rune, scene: table.scene, hold };
}

export function defianceTrial(present: Present, rune: string): Trial {
  return bareTrial(present, `Defy the ${rune} trait`, {
    notes: ['Even then, WILL is halved for anything that goes against it.'],
    won: [traitStands(present, rune, 'defied')],
  });
}
