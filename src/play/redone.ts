import type { Entry, Thread } from '#log/thread.ts';

/** What a copy made by Redo claims of the commit that it copies. */
export const redoClaim = ({ commit }: Entry): string => `redo ${commit.id}`;

export const isRedone = (thread: Thread<unknown>, entry: Entry): boolean => thread.isClaimed(redoClaim(entry));
