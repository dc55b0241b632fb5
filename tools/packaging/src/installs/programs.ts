/** What the checks run in the projects that they make. */

export const SHADERS = {
  'red.vert': 'attribute vec4 position;\nvoid main() { gl_Position = position; }\n',
  'red.frag': 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }\n',
};

export const TYPED_USER = `import { compile, emitWgsl, link } from '@tepui/compiler';
import tepui from '@tepui/unplugin/esbuild';
import type { Options } from '@tepui/unplugin';
const compiled = compile('void main() {}', { stage: 'vertex' });
const linked = compiled.ok ? link([compiled.shader], { separable: true }) : undefined;
const emitted = linked?.ok ? emitWgsl(linked.program) : undefined;
export const code: string | undefined = emitted?.ok ? emitted.stages.vertex?.code : undefined;
export const plugin = tepui({ api: 'webgl2' } satisfies Options);
// @ts-expect-error: there is no such stage
compile('', { stage: 'pixel' });
console.log(code);
`;

const STEPS = `const sources = ${JSON.stringify(Object.values(SHADERS))};
const steps = ['vertex', 'fragment'].map((stage, i) => compile(sources[i], { stage }));
if (steps.at(-1).ok) steps.push(link(steps.map(({ shader }) => shader)));
if (steps.at(-1).ok) steps.push(emitWgsl(steps.at(-1).program));
const outcome = steps.at(-1).ok ? steps.at(-1).stages.fragment.code : JSON.stringify(steps.at(-1).diagnostics);`;

/** Prints a fragment shader's WGSL, or the diagnostics of the step that failed. */
export const BUILD = `import { compile, emitWgsl, link } from '@tepui/compiler';
${STEPS}
console.log(outcome);`;

/** The same, with the back end loaded by `require`. */
export const BUILD_MIXED = `import { createRequire } from 'node:module';
import { compile, link } from '@tepui/compiler';
const { emitWgsl } = createRequire(process.cwd() + '/')('@tepui/gpu-backend');
${STEPS}
console.log(outcome);`;

export const jestTest = (entries: readonly string[]): string => `
const { compile, emitWgsl, link } = require('@tepui/compiler');
test.each(${JSON.stringify(entries)})('%s loads', (entry) => expect(Object.keys(require(entry))).not.toEqual([]));
test('a program builds', () => {
  ${STEPS}
  expect(outcome).toContain('@fragment');
});`;

/** Prints the stack from inside the preprocessor. */
export const TRACE = `import { compile } from '@tepui/compiler';
compile('#include "a"', { stage: 'vertex', include: () => console.log(new Error().stack) });`;
