import { minifySource, parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';
import { describe, expect, test } from 'vitest';
import { compile, disassembleSpirv, emitGlsl, emitSpirv, emitWgsl, link } from '../index';
import { codesOf, glslOf, kernel, spirvOf, wgslOf } from './testing/kernel';

function fragment(extension, code) {
  const source = `#version 450\n#extension GL_EXT_${extension} : require\nlayout(location = 0) out vec4 o; ${code}`;
  return link([compile(source, { stage: 'fragment', api: 'vulkan' }).shader], { separable: true }).program;
}

test('both parsers give the same tree for strings, empty braces and terminateInvocation', () => {
  const source = kernel(
    'debug_printf null_initializer terminate_invocation',
    'void main() { int a[2] = { {}, 1 }; debugPrintfEXT("a  \\" $if // é", 1); terminateInvocation; }',
  );
  const options = { stage: 'fragment', api: 'vulkan' };
  expect(parse(source, options).ok).toBe(true);
  expect(parseWithOhm(source, options).ast).toEqual(parse(source, options).ast);
});

describe('debugPrintfEXT', () => {
  const main = (body, before = '') => kernel('debug_printf', `${before}\nvoid main() { ${body} }`);
  const CALL = String.raw`debugPrintfEXT("X  /* \"é\x41\102\\ %d // */", gl_LocalInvocationIndex);`;

  test('the text stays text', () => {
    const source = main(CALL, '#define X 1');
    const { text, layout } = spirvOf(source);
    expect(text).toContain(String.raw`OpString "X  /* \"éAB\\ %d // */"`);
    expect(layout.requiredExtensions).toEqual(['VK_KHR_shader_non_semantic_info']);
    expect(glslOf(source)).toContain(CALL);
    expect(minifySource(source).code).toContain(CALL.replace(', ', ','));
    expect(wgslOf(source).diagnostics[0].code).toBe('unsupported-function');
  });

  test('a macro can quote its argument', () => {
    expect(glslOf(main('SAY(a+b  "c");', '#define SAY(x) debugPrintfEXT(#x)'))).toContain(String.raw`("a+b \"c\"")`);
  });

  test.each([
    ['debugPrintfEXT(1);', 'invalid-argument'],
    ['debugPrintfEXT();', 'invalid-argument'],
    ['debugPrintfEXT("\\xg");', 'invalid-argument'],
    ['debugPrintfEXT("%s", "a");', 'invalid-operand'],
    ['debugPrintfEXT("%d", barrier());', 'invalid-operand'],
    ['debugPrintfEXT("open);', 'invalid-character'],
  ])('%s gives %s', (body, code) => expect(codesOf(main(body))[0]).toBe(code));

  test('it needs its extension', () => {
    expect(codesOf(kernel('', 'void main() { debugPrintfEXT("a"); }'))).toEqual(['unavailable-feature']);
  });
});

describe('empty braces', () => {
  const SIZED = kernel(
    'null_initializer',
    `layout(constant_id = 0) const int N = 2; shared int all[N] = {}; int own[N] = {}; buffer B { int i; };
    void main() { int local[N] = {}; own[i]++; local[i]++; i = all[i] + own[1] + local[1]; }`,
  );

  test('fill an array of whatever size it is given', () => {
    expect(spirvOf(SIZED).layout.requiredFeatures).toEqual(['shaderZeroInitializeWorkgroupMemory']);
    expect(spirvOf(SIZED, { constants: { N: 5 } }).text).toMatch(/OpVariable \S+ Workgroup %/);
    expect(glslOf(SIZED)).toMatch(/shared int all\w*\[N\] = \{\};.*own\[\w+\] = 0;/s);
    expect(wgslOf(SIZED).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test.each(['int a[] = {};', 'shared int a = 0;', 'shared int a[1] = { 0 };'])('%s is refused', (code) => {
    expect(codesOf(kernel('null_initializer', `${code} void main() {}`))).toEqual(['invalid-initializer']);
  });
});

describe('shared blocks', () => {
  const blocks = (code) => kernel('shared_memory_block', `buffer Out { int o; }; shared A { int a[4]; }; ${code}`);
  const TWO = blocks('shared B { vec2 b; bool c; }; void main() { int old = a[0]; b.x = 1.0; c = true; o = old; }');

  test('overlap, so a load from one stays before a store to another', () => {
    expect(glslOf(TWO)).toMatch(/= a\[0\];\s*b\.x = 1\.0;/);
    expect(spirvOf(TWO).text.match(/Aliased/g)).toHaveLength(2);
    expect(spirvOf(TWO).layout.requiredFeatures).toEqual(['workgroupMemoryExplicitLayout']);
    expect(wgslOf(TWO).diagnostics[0].code).toBe('unsupported-shared-blocks');
  });

  test('need SPIR-V 1.4', () => {
    expect(() => spirvOf(TWO, { targetEnv: 'vulkan1.1' })).toThrow(/needs SPIR-V 1.4/);
  });

  test('count only the largest against the limit', () => {
    const size = (n) =>
      blocks(`shared B { int b[${n}]; }; shared C { int c[${n}]; }; void main() { o = b[o] + c[o]; }`);
    const { shader } = compile(size(8192), { stage: 'compute', api: 'vulkan' });
    expect(emitSpirv(link([shader]).program).stages.compute.info.compute.sharedMemorySize).toBe(32768);
  });
});

test('terminateInvocation never becomes a demotion', () => {
  const program = fragment(
    'terminate_invocation',
    'void main() { if (gl_FragCoord.x > 1.0) terminateInvocation; o = dFdx(gl_FragCoord); }',
  );
  const { stages, layout } = emitSpirv(program, { demoteOnDiscard: true });
  expect(disassembleSpirv(stages.fragment.code)).toContain('OpTerminateInvocation');
  expect(layout.requiredFeatures).toEqual(['shaderTerminateInvocation']);
  expect(emitGlsl(program, { minify: true }).stages.fragment.code).toContain('terminateInvocation;');
  expect(emitWgsl(program).stages.fragment.code).toContain('discard;');
});

test('gl_DeviceIndex is a flat input, which WebGPU lacks', () => {
  const program = fragment('device_group', 'void main() { o = vec4(gl_DeviceIndex); }');
  const text = disassembleSpirv(emitSpirv(program).stages.fragment.code);
  expect(text).toContain('BuiltIn DeviceIndex');
  expect(text).toContain('%gl_DeviceIndex Flat');
  expect(emitWgsl(program).diagnostics[0].code).toMatch(/^unsupported/);
});

test('expectEXT gives its first argument, and the arguments of both hints still run', () => {
  const source = kernel(
    'expect_assume',
    'buffer B { int i, j; }; void main() { assumeEXT(j++ > 0); i = expectEXT(i * 2, 7); }',
  );
  expect(spirvOf(source).text.match(/OpI(Add|Mul)|OpStore|OpFunctionCall/g)).toEqual([
    'OpIAdd',
    'OpStore',
    'OpIMul',
    'OpStore',
  ]);
});

test('outside Vulkan, nonuniformEXT does not lift the need for a size', () => {
  const source = (index) => `#version 460\n#extension GL_EXT_nonuniform_qualifier : require
    uniform sampler2D s[]; flat in int i; out vec4 o; void main() { o = texture(s[nonuniformEXT(${index})], vec2(0)); }`;
  const codes = (index) => compile(source(index), { stage: 'fragment', api: 'gl' }).diagnostics.map(({ code }) => code);
  expect([codes('1'), codes('i')]).toEqual([[], ['unsized-array']]);
});
