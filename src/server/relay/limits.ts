/** The caps, set well above real play. docs/hosting.md explains each. A client is a network address. */
export const LIMITS = {
  connections: 5000,
  connectionsPerClient: 100,
  listensPerConnection: 1000,
  /** How many requests a client may send at once, and how fast that allowance comes back. */
  burst: 5000,
  requestsPerSecond: 200,
  threads: 50_000,
  /** What the threads that one client opened may hold. A table of six has about 25, and a new key copies a history. */
  threadsPerClient: 2000,
  bytesPerClient: 2_000_000_000,
  commitsPerThread: 250_000,
  bytesPerThread: 250_000_000,
  bytes: 10_000_000_000,
  /** Days without a pull or a push after which a thread is removed. */
  idleDays: 90,
  /** Requests that are arriving or waiting, over all connections. */
  unansweredBytes: 100_000_000,
  /** Replies that phones have yet to read, over all connections. */
  unsentBytes: 100_000_000,
  /** Milliseconds of silence after which a connection counts as dead. */
  patience: 90_000,
};

export const DAY = 86_400_000;

export type Limits = Readonly<typeof LIMITS>;
