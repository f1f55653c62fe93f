import * as v from 'valibot';
import { slay } from './changes.ts';
import { errand } from './define.ts';

/** Only the target's own sheet knows how much Lifeblood there is to lose, and whether it can die. */
export const slaying = errand({
  id: 'tombpunk.slaying',
  input: v.object({}),
  asking: { title: 'A spell gone awry strikes you dead', help: 'You burst into cursed gold.', accept: 'So be it' },
  decide: ({ sheet }) => slay(sheet),
});
