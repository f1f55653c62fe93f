import { ATTRIBUTES, RESOURCES } from '#games/tombpunk/scores.ts';
import { describePlace, type TombpunkTable } from '#games/tombpunk/table.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import type { Company } from '#ui/kit/screens.ts';

export const company: Company = {
  calls: [...ATTRIBUTES, ...RESOURCES].map((score) => ({ title: score, procedure: testing, input: { score } })),
  present: ({ place }: TombpunkTable) => describePlace(place),
};
