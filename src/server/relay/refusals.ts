import type { Refused } from '#sync/protocol.ts';
import type { Cap } from './room.ts';

// What players read. A refusal that waiting will not cure has no `retryAfter`, so that every phone shows it.

export const RETRY_AFTER = 5000;
const ADVICE = 'Your play is safe on this phone. Tell whoever runs the relay. Until then, swap codes or send a file.';

const lasting = (cause: string): Refused => ({ refused: `${cause} ${ADVICE}` });

export const BUSY: Refused = { refused: 'The relay is too busy just now.', retryAfter: RETRY_AFTER };
export const DISK_FULL = lasting('The relay’s disk is full, or cannot be written to.');
export const NO_STORAGE: Refused = {
  refused: 'The relay cannot reach its storage just now. If this lasts, tell whoever runs it.',
  retryAfter: RETRY_AFTER,
};

const TOO_LONG = lasting('This history is larger than the relay will hold.');

export const PAST_CAP: Record<Cap | 'code', Refused> = {
  code: { refused: 'This relay needs its code to take a new table or character. Ask whoever runs it.' },
  threads: lasting('This relay has no room for another table or character.'),
  bytes: lasting('This relay is full.'),
  threadsPerClient: lasting('This network has as many tables and characters as the relay allows.'),
  bytesPerClient: lasting('The relay holds as much as it allows from this table’s network.'),
  commitsPerThread: TOO_LONG,
  bytesPerThread: TOO_LONG,
};
