import { printable } from '../terminal/printable.ts';

/** How often the same trouble is mentioned, in milliseconds. */
const REPEAT_AFTER = 60_000;

export type Report = (message: string) => void;
/** Topics must be few and fixed, since each is remembered. */
export type Log = (topic: string, message: string) => void;

export const toStandardError: Report = (message) => console.error(new Date().toISOString(), printable(message));

/** Phones retry, so a line for each refusal would flood the log, and fill the disk that it warns about. */
export function throttled(report: Report, now: () => number): Log {
  const reportedAt = new Map<string, number>();
  return (topic, message) => {
    if (now() - (reportedAt.get(topic) ?? -Infinity) < REPEAT_AFTER) return;
    reportedAt.set(topic, now());
    report(message);
  };
}
