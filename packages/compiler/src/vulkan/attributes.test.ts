import { parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';
import { expect, test } from 'vitest';
import { codesOf, glslOf, kernel, spirvOf, wgslOf } from './testing/kernel';

const ALL = 'control_flow_attributes function_control_attributes maximal_reconvergence subgroup_uniform_control_flow';
const main = (body, before = '') => kernel(ALL, `buffer B { int n, a[]; }; ${before} void main() { ${body} }`);

test('both parsers give the same tree', () => {
  const source = main(
    '[ [unroll, dependency_length(a[1])] ] for (;;) [[flatten]] if (true); else [[branch]] switch (n) {} [[loop]] do; while (true);',
    '[[inline]] void f() [[x(1)]]; void g() [[noinline]] {}',
  );
  const options = { stage: 'compute', api: 'vulkan' };
  expect(parse(source, options).ok).toBe(true);
  expect(parseWithOhm(source, options).ast).toEqual(parse(source, options).ast);
});

test.each([
  ['[[unroll]] n = 1;', 'syntax-error'],
  ['[[]] if (true) n = 1;', 'syntax-error'],
  ['[[dependency_length(n)]] for (;;);', 'invalid-attribute'],
  ['[[peel_count(-1)]] for (;;);', 'invalid-attribute'],
  ['[[unroll(2)]] for (;;);', 'ignored-attribute'],
  ['[[unroll]] if (n > 0);', 'ignored-attribute'],
])('%s gives %s', (body, code) => expect(codesOf(main(body))).toEqual([code]));

test('attributes need their extensions', () => {
  expect(codesOf(kernel('', 'void main() { [[unroll]] for (;;); }'))).toEqual(['unavailable-feature']);
  expect(codesOf(kernel('maximal_reconvergence', 'void main() [[inline]] {}'))).toEqual(['unavailable-feature']);
});

test('the attributes of all declarations of a function add up', () => {
  expect(codesOf(main('', '[[inline]] void f(); [[noinline]] void f() {}'))).toEqual(['invalid-attribute']);
});

test('hints reach SPIR-V, as far as its version has them', () => {
  const source = main('[[unroll, max_iterations(9), dependency_length(2)]] for (int i = 0; i < n; i++) a[i] = i;');
  expect(spirvOf(source, { spirvVersion: '1.4' }).text).toMatch(/Unroll\|DependencyLength\|MaxIterations 2 9\n/);
  expect(spirvOf(source, { spirvVersion: '1.0' }).text).toMatch(/OpLoopMerge \S+ \S+ Unroll\n/);
});

test('the optimiser keeps what it is asked to keep', () => {
  const source = (loop, branch, call) =>
    main(
      `${loop} for (int i = 0; i < 2; i++) a[i] = 0; int x = 1; ${branch} if (n > 0) x = 2; n = f(x);`,
      `${call} int f(int x) { return x + 1; }`,
    );
  expect(spirvOf(source('', '', '')).text).not.toMatch(/Merge|FunctionCall/);
  const kept = source('[[unroll, loop]]', '[[branch]]', '[[noinline]]');
  expect(spirvOf(kept).text).toMatch(/ DontInline .* DontUnroll\n.* DontFlatten\n.*FunctionCall/s);
  expect(glslOf(kept)).toMatch(/\[\[noinline\]\] \{.*\[\[dont_unroll\]\] for/s);
  expect(codesOf(glslOf(kept, true))).toEqual([]);
});

test('reconvergence is an execution mode, which WGSL lacks', () => {
  const source = kernel(ALL, 'void main() [[maximally_reconverges, subgroup_uniform_control_flow]] {}');
  const { text, layout } = spirvOf(source);
  expect(text).toMatch(/SubgroupUniformControlFlowKHR.*MaximallyReconvergesKHR/s);
  expect(layout.requiredFeatures).toEqual(['shaderMaximalReconvergence', 'shaderSubgroupUniformControlFlow']);
  expect(glslOf(source)).toContain('[[subgroup_uniform_control_flow, maximally_reconverges]]');
  expect(wgslOf(source).diagnostics[0].code).toBe('unsupported-reconvergence');
});
