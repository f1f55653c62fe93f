import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import which from 'which';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs. Debian keeps them off PATH, in a folder for each version. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin/initdb`) : [];
  const initdb = which.sync('initdb', { nothrow: true }) ?? debian.findLast(existsSync);
  return initdb && dirname(initdb);
}
