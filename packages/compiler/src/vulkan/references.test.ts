import { builtinLibrary } from '@tepui/builtins';
import { validateIr } from '@tepui/glsl-ir';
import { expect, test } from 'vitest';
import { compile, emitGlsl, emitSpirv, link } from '../index';
import { codesOf, glslOf, kernel, spirvOf, wgslOf } from './testing/kernel';

const ALL = 'buffer_reference2 buffer_reference_uvec2';
const LIST = `layout(buffer_reference) buffer Node; struct Link { Node next; };
  layout(buffer_reference, buffer_reference_align = 32) buffer Node { Link link; int a; vec4 v; vec2 many[4]; };`;
const main = (body, before = '') =>
  kernel(ALL, `${LIST} layout(push_constant) uniform P { int n; Node head; }; ${before} void main() { ${body} }`);

test('a reference takes eight bytes, and needs device addresses but no 64-bit integers', () => {
  const { layout } = spirvOf(main('head.link.next.a = n;'));
  expect(layout.pushConstants.members[1]).toEqual({ name: 'head', type: 'Node', offset: 8 });
  expect(layout.requiredFeatures).toEqual(['bufferDeviceAddress']);
  expect(layout.buffers).toEqual([]);
});

test.each([
  ['head.link.next = head', 32],
  ['head.a = 1', 8],
  ['head.v = vec4(1)', 16],
  ['head.v.y = 1.0', 4],
  ['head.many[2] = vec2(1)', 16],
  ['head.many[n] = vec2(1)', 8],
])('%s is aligned to %i', (store, alignment) => {
  expect(spirvOf(main(`${store};`)).text).toMatch(new RegExp(`OpStore \\S+ \\S+ Aligned ${alignment}\\n`));
});

test('a load stays before a store through another reference', () => {
  const source = main(
    'int old = head.a; Other(head).x = 1; head.v.x = old;',
    'layout(buffer_reference) buffer Other { int x; };',
  );
  expect(glslOf(source)).toMatch(/= head\.a;\s*Other\(head\)\.x = 1;/);
});

test('the target of a compound assignment is evaluated once', () => {
  const source = main('Node list[2] = { head, head }; int i = 0; list[i++] += 1; head.a = i;');
  const { shader } = compile(source, { stage: 'compute', api: 'vulkan' });
  expect(validateIr(shader, builtinLibrary)).toEqual([]);
  expect(glslOf(source)).toContain('head.a = 1;');
});

test('a block cannot be used before it is defined', () => {
  expect(codesOf(main('', 'layout(buffer_reference) buffer Later; int f(Later l) { return l.x; }'))).toEqual([
    'invalid-operand',
  ]);
});

test('an instance name declares an ordinary block too', () => {
  const source = main('Both(head).x = both.x;', 'layout(buffer_reference, binding = 3) buffer Both { int x; } both;');
  expect(spirvOf(source).layout.buffers).toMatchObject([{ name: 'Both', binding: 3 }]);
  expect(codesOf(glslOf(source, true))).toEqual([]);
});

test('a specialisation constant can size an array behind a reference', () => {
  const source = main(
    'Sized(head).a[1] = 1;',
    'layout(constant_id = 0) const int N = 2; layout(buffer_reference) buffer Sized { int a[N]; };',
  );
  expect(spirvOf(source).text).toContain('OpSpecConstant');
  expect(spirvOf(source, { constants: { N: 5 } }).text).not.toContain('OpSpecConstant');
  expect(codesOf(glslOf(source, true))).toEqual([]);
});

test('a long chain of types costs no stack', () => {
  const chain = Array.from({ length: 3000 }, (_, i) => `layout(buffer_reference) buffer T${i + 1} { T${i} t; };`);
  const source = main(
    'T3000(head).t.t = T2998(head);',
    `layout(buffer_reference) buffer T0 { int x; }; ${chain.join('\n')}`,
  );
  expect(glslOf(source)).toContain('buffer T0 {');
});

test('the qualifiers of a block do not bind its references, and are not promised to the driver if they are broken', () => {
  const source = main(
    'In(head).x = Out(head).x;',
    'layout(buffer_reference) readonly buffer In { int x; }; layout(buffer_reference) writeonly buffer Out { int x; };',
  );
  expect(codesOf(source)).toEqual(['memory-qualifier-mismatch', 'memory-qualifier-mismatch']);
  expect(spirvOf(source).text).not.toMatch(/NonWritable|NonReadable/);
});

test('WGSL refuses references', () => {
  expect(wgslOf(main('head.a = 1;')).diagnostics[0].code).toBe('unsupported-reference');
});

const stage = (name, code, types = LIST) =>
  compile(`#version 450\n#extension GL_EXT_buffer_reference : require\n${types} ${code}`, {
    stage: name,
    api: 'vulkan',
  }).shader;
const VERTEX = `layout(binding = 0) uniform P { Node head; }; layout(location = 0) out Node passed;
  void main() { passed = head.link.next; }`;
const FRAGMENT = `layout(binding = 0) uniform P { Node head; }; layout(location = 0) flat in Node passed;
  layout(location = 0) out vec4 color; void main() { color = passed.v + head.v; }`;

test('stages share references that are declared alike', () => {
  const { program } = link([stage('vertex', VERTEX), stage('fragment', FRAGMENT)]);
  expect(emitSpirv(program).diagnostics).toEqual([]);
  const { stages } = emitGlsl(program, { minify: true });
  const again = Object.entries(stages).map(([name, { code }]) => compile(code, { stage: name, api: 'vulkan' }).shader);
  expect(link(again).diagnostics).toEqual([]);
});

test('a reference can be an attribute', () => {
  const { program } = link([stage('vertex', 'layout(location = 0) in Node n; void main() { gl_Position = n.v; }')]);
  expect(emitSpirv(program).layout.attributes).toMatchObject([{ name: 'n', location: 0 }]);
});

test('the shaders of one stage must declare a reference alike', () => {
  const other = stage('vertex', 'layout(binding = 0) uniform P { Node head; };', LIST.replace('int a', 'uint a'));
  expect(link([stage('vertex', VERTEX), other]).diagnostics[0].code).toBe('block-mismatch');
});

test('the shaders of one stage pass references to one another', () => {
  const caller =
    'layout(push_constant) uniform P { Node head; }; Link f(Node n); void main() { gl_Position = f(head).next.v; }';
  const { program } = link([stage('vertex', caller), stage('vertex', 'Link f(Node n) { return n.link; }')]);
  expect(emitGlsl(program).stages.vertex.code.match(/buffer Node\w* \{/g)).toEqual(['buffer Node {']);
});
