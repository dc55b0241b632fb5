// A script for `memory.test.ts`. It prints its result as JSON.
import { compile } from '@tepui/compiler';
import { build, emitAll } from '../pipeline';
import { fragment, SHAPES } from '../shapes';

function limits() {
  return Object.values(SHAPES).flatMap(({ make, exceeds }) =>
    exceeds ? [compile(make(exceeds[0]), { stage: 'fragment' }).diagnostics.at(-1)?.code ?? 'accepted'] : [],
  );
}

/** Each shader has names, a struct, an array type and constants that no other has. */
function buildDistinct(from: number, to: number): number {
  for (let i = from; i < to; i++) {
    const name = `name${i}`.padEnd(400, 'x');
    const globals = `#define M${name} ${i}.5\nstruct S${name} { float m${name}; };\nuniform S${name} ${name};\nfloat a[${i + 1}];`;
    const shaders = [{ stage: 'fragment' as const, source: fragment(`x = ${name}.m${name} * M${name};`, globals) }];
    const result = build({ shaders }, true);
    if (result.ok) emitAll(result.program, { optimize: true, minify: true, mustPass: true });
  }
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function retention() {
  const warm = buildDistinct(0, 2000);
  return { bytesPerShader: (buildDistinct(2000, 10_000) - warm) / 8000 };
}

console.log(JSON.stringify(process.argv[2] === 'limits' ? limits() : retention()));
