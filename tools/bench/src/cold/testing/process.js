// Plain JavaScript, so that the process runs no loader.
import { readFileSync } from 'node:fs';
import { translate } from './translate.js';

const cases = JSON.parse(readFileSync(0, 'utf8'));
const start = performance.now();
const compiler = await import('@tepui/compiler');
for (const test of cases) translate(compiler, test);
console.log(performance.now() - start);
