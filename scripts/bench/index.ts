// npm run bench [-- NAME [ARGUMENTS]]: every benchmark, one after the other, or one with its own arguments.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const BENCHMARKS = [
  'screen',
  'tutor-wait',
  'saves',
  'endurance',
  'stand-ins',
  'solver',
  'coach',
  'review',
  'mistakes',
  'teaching',
  'lessons',
  'stages',
  'steps',
  'difficulty',
];
const [chosen, ...rest] = process.argv.slice(2);

if (chosen && !BENCHMARKS.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}
for (const name of chosen ? [chosen] : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const script = join(import.meta.dirname, `${name}.ts`);
  if (spawnSync(process.execPath, ['--import', 'tsx', script, ...rest], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
