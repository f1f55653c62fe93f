import type { Apart } from '#play/open-threads.ts';

const STAYS = 'Whatever you change or roll here stays on this phone.';

/** What a sheet that does not reach its shared table says: in a list, and at its top. */
export const APART: Record<Apart, { readonly mark: string; readonly banner: string }> = {
  copy: {
    mark: 'A copy: changes stay on this phone',
    banner: `This character is now played on another phone, or has left the table. This copy gets nothing new. ${STAYS}`,
  },
  unseated: {
    mark: 'You no longer sit at its table',
    banner: 'You no longer sit at this table. Your play stays on this phone.',
  },
  withheld: {
    mark: 'Not shared with its table',
    banner: `You have not brought this character to the shared table. ${STAYS}`,
  },
};
