import { SKILLS } from '#games/fate/ladder.ts';
import { roll } from '#machines/fate/roll.ts';
import type { Company } from '#ui/kit/screens.ts';

export const company: Company = { calls: SKILLS.map((skill) => ({ title: skill, procedure: roll, input: { skill } })) };
