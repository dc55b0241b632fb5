import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { printGrowth } from './growth';

const generator = join(process.argv[2], 'faults/big-shaders.mjs');

const generate =
  (shape: string) =>
  (count: number): string =>
    execFileSync(process.execPath, [generator, shape, String(count)], { encoding: 'utf8', maxBuffer: 2 ** 26 });

const SHAPES = ['sum', 'choices', 'ors', 'elseIfs', 'machine', 'breaks'];

printGrowth(Object.fromEntries(SHAPES.map((shape) => [shape, generate(shape)])), 400);
