import { parseArgs } from 'node:util';
import { closeDrivers } from '../../conformance/src/index';
import { compareRoutes } from './compare-routes';

const USAGE = `Usage: pnpm fuzz:cpu [--count N] [--seed N]

Compares the CPU back end with WGSL on Dawn, SPIR-V on Vulkan and GLSL on Mesa, on generated programs.`;

const { values } = parseArgs({
  options: { count: { type: 'string', default: '1000' }, seed: { type: 'string', default: '0' } },
});
const [count, first] = [Number(values.count), Number(values.seed)];
if (![count, first].every(Number.isInteger)) {
  console.error(USAGE);
  process.exit(2);
}

const results = new Set<string>();
let differences = 0;
let mesasFaults = 0;
for (let seed = first; seed < first + count; seed++) {
  const { route, digests, difference, isMesasFault } = await compareRoutes(seed);
  for (const digest of digests) results.add(digest.join());
  if (isMesasFault) mesasFaults++;
  if (difference === undefined || isMesasFault) continue;
  differences++;
  console.log(`seed ${seed} (${route}): ${difference}`);
}
console.log(
  `${count} programs from seed ${first}, ${results.size} distinct results, ${differences} differences, and ${mesasFaults} that Mesa draws wrongly from the source too`,
);
await closeDrivers();
process.exitCode = differences > 0 ? 1 : 0;
