import { dirname, resolve } from 'node:path';
import { readScenarios, runScenario } from './scenario.ts';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run scenarios -- FILE...');
  process.exit(2);
}

let [passed, failed] = [0, 0];
for (const file of files) {
  try {
    // npm runs scripts in the project's root, and keeps the caller's folder in INIT_CWD.
    const path = resolve(process.env.INIT_CWD ?? '', file);
    for (const scenario of readScenarios(path)) {
      const faults = await runScenario(scenario, dirname(path));
      for (const fault of faults) console.log(`${file}: ${scenario?.name}: ${fault}`);
      if (faults.length > 0) failed++;
      else passed++;
    }
  } catch (error) {
    console.log(`${file}: ${(error as Error).message}`);
    failed++;
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
