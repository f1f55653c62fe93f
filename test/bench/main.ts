// Runs the modules in this folder. Each exports by default a function that gives its figures by name.
import { readdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

export type Figures = Record<string, number>;

const { values, positionals } = parseArgs({ options: { json: { type: 'string' } }, allowPositionals: true });
const modules = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.slice(0, -'.ts'.length));

const unknown = positionals.find((name) => !modules.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${modules.join(', ')}.`);
  process.exit(1);
}

const all: Figures = {};
for (const module of positionals.length > 0 ? positionals : modules) {
  const figures: Figures = await (await import(`./${module}.ts`)).default();
  for (const [name, figure] of Object.entries(figures)) {
    all[name] = Number(figure.toFixed(3));
    console.log(name.padEnd(32), all[name]);
  }
}
if (values.json) writeFileSync(values.json, `${JSON.stringify(all, null, 2)}\n`);
