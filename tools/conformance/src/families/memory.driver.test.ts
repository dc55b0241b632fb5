import { afterAll, describe, expect, test } from 'vitest';
import { closeDawn } from '../drivers/webgpu/device';
import { runKernel } from './kernels';
import { testRefusals } from './refusals';

afterAll(closeDawn);

const head = (extensions) =>
  `#version 450\n${extensions.replace(/(\w+) ?/g, '#extension GL_EXT_$1 : require\n')}layout(local_size_x = 1) in;\n`;
const refusal = (extensions, code) => (wrong, right, says, glslangMisses?) => ({
  source: head(extensions) + code,
  wrong,
  right,
  says,
  glslangMisses,
});

describe('attributes', () => {
  const row = refusal('control_flow_attributes', 'void main() { int n = 1; @ }');
  testRefusals({
    'attributes before an expression': row('[[unroll]] n++;', 'n++;', /a loop, an 'if'/),
    'a dependency of no length': row(
      '[[dependency_length(0)]] for (;;);',
      '[[dependency_length(1)]] for (;;);',
      /above 0/,
    ),
  });
});

describe('scalar layout', () => {
  const row = refusal(
    'scalar_block_layout',
    'layout(binding = 0, scalar) buffer B { float a; @ vec3 b; }; void main() {}',
  );
  testRefusals({
    'an offset within a component': row('layout(offset = 6)', 'layout(offset = 4)', /multiple of 4/),
    "'scalar' on a member": row('layout(scalar)', '', /cannot be used on a member/),
  });

  test.each(['spirv', 'wgsl', 'glsl', 'glslc'])('%s reads and writes tight vectors and matrices', async (route) => {
    const source = `${head('scalar_block_layout')} struct S { vec3 v; vec2 w; };
      layout(binding = 0, scalar) uniform In { float k; S s[2]; layout(row_major) mat2x3 m; } u;
      layout(binding = 1, scalar) buffer Out { float first; S copy; vec3 column[]; };
      void main() { first = u.k; copy = u.s[gl_NumWorkGroups.x]; column[1] = u.m[1]; column[0].zx = u.s[0].w; }`;
    const buffers = { In: Float32Array.from({ length: 17 }, (_, i) => i + 1), Out: new Float32Array(12) };
    const { Out } = await runKernel(route, source, { buffers });
    expect([...new Float32Array(Out)]).toEqual([1, 7, 8, 9, 10, 11, 6, 0, 5, 13, 15, 17]);
  });
});

describe('buffer references', () => {
  const TYPES = `layout(buffer_reference) buffer One { int x; }; layout(buffer_reference) buffer Many { int a[]; };
    layout(buffer_reference) buffer Fixed { readonly int x; };
    layout(push_constant) uniform Push { One one; Many many; Fixed kept; };`;
  const row = refusal('buffer_reference2', `${TYPES} void main() { @ }`);
  const plain = refusal('buffer_reference', `${TYPES} void main() { @ }`);
  const global = refusal('buffer_reference', '@ void main() {}');
  testRefusals({
    'a const reference': row('const One c = one;', 'One c = one;', /cannot be 'const'/),
    'comparing references': row('one == one;', 'one, one;', /cannot be compared/),
    'one reference for another': row('One c = many;', 'One c = One(many);', /convert/),
    'a reference from an int': row('One c = One(0);', 'One c = One(one);', /cannot make/),
    'an int from a reference': row('int(one);', 'int(one.x);', /cannot make/),
    'a store to a readonly member': row(
      'kept.x = 1;',
      'one.x = 1;',
      /readonly/,
      'readonly memory cannot be written (GLSL 4.60, 4.10)',
    ),
    'the length of an array behind a reference': row('many.a.length();', 'many.a[9];', /no length/),
    'counting blocks that have no size': row('many + 1;', 'one + 1;', /no size/),
    'a reference taken from a number': row('1 - one;', '1 + one;', /cannot apply/),
    'multiplying a reference': row('One c = one; c *= 2;', 'One c = one; c -= 2;', /cannot apply/),
    'incrementing a reference': row('One c = one; c++;', 'One c = one; c += 1;', /cannot apply/),
    "'restrict' on an int": row(
      'restrict int i;',
      'restrict One i;',
      /unless it is a reference/,
      'memory qualifiers are for images and buffers (GLSL 4.60, 4.10)',
    ),
    'arithmetic without its extension': plain('one[1].x;', 'one.x;', /buffer_reference2/),
    'a uvec2 without its extension': plain('uvec2(one);', 'One(one);', /buffer_reference_uvec2/),
    'a uniform block as a reference': global('layout(buffer_reference) uniform R { int i; };', '', /uniform block/),
    'an alignment that is no power of 2': global(
      'layout(buffer_reference, buffer_reference_align = 12) buffer R { int i; };',
      'layout(buffer_reference, buffer_reference_align = 8) buffer R { int i; };',
      /power of 2/,
    ),
    'a second definition': global(
      'layout(buffer_reference) buffer R { int i; }; layout(buffer_reference) buffer R { int i; };',
      'layout(buffer_reference) buffer R; layout(buffer_reference) buffer R { int i; };',
      /already/,
    ),
  });

  const ROUTES = ['spirv', 'unoptimized spirv', 'glsl', 'glslc'];
  const ALL = head('buffer_reference2 buffer_reference_uvec2 scalar_block_layout');

  test.each(ROUTES)('%s walks a list whose nodes hold structs of references', async (route) => {
    const source = `${ALL} layout(buffer_reference) buffer Node;
      struct Link { Node next; bool isLast; };
      layout(buffer_reference, buffer_reference_align = 8) buffer Node { Link link; int value; };
      layout(push_constant) uniform Push { Node head; };
      layout(binding = 0) buffer Out { int sum; };
      bool advance(inout Node node) { Link link = node.link; node = link.isLast ? Node(uvec2(node)) : link.next; return !link.isLast; }
      void main() { Node n = head; do sum += atomicAdd(n.value, 1); while (advance(n)); }`;
    // No reference is ever null, since lavapipe crashes on glslc's code too if a loop ends on one.
    const node = (next, value) => (addressOf) => BigUint64Array.of(next ? addressOf(next) : 0n, next ? 0n : 1n, value);
    const { Out, b } = await runKernel(route, source, {
      buffers: { a: node('b', 1n), b: node('c', 20n), c: node('', 300n) },
      pushConstants: (addressOf) => BigUint64Array.of(addressOf('a')),
    });
    expect([new Int32Array(Out)[0], new Int32Array(b)[4]]).toEqual([321, 21]);
  });

  test.each(ROUTES)('%s counts in blocks, and sees a store through another reference', async (route) => {
    const source = `${ALL} layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Point { ivec3 p; };
      layout(buffer_reference, buffer_reference_align = 4) buffer Words { int w[]; };
      layout(push_constant) uniform Push { Point points; int minusOne; };
      void main() {
        Words words = Words(points);
        Point last = points + 2;
        int before = words.w[4];
        last[minusOne].p.yz = ivec2(50, 60);
        words.w[0] = before * 1000 + words.w[4];
        last -= 1u;
        last.p.x = int(points - last);
        (1 + last).p = points[1].p * 2;
      }`;
    const { data } = await runKernel(route, source, {
      buffers: { data: Int32Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8) },
      pushConstants: (addressOf) => BigInt64Array.of(addressOf('data'), -1n),
    });
    expect([...new Int32Array(data)]).toEqual([4050, 1, 2, -1, 50, 60, -2, 100, 120]);
  });
});

describe('smaller extensions', () => {
  const global = (extensions) => refusal(extensions, '@ void main() {}');
  const local = (extensions) => refusal(extensions, 'void main() { @ }');
  const blocks = global('shared_memory_block');
  testRefusals({
    'empty braces without their extension': global('')('int i = {};', 'int i = 0;', /null_initializer/),
    'empty braces on an array with no size': global('null_initializer')('int a[] = {};', 'int a[2] = {};', /cannot be/),
    'a value for a shared variable': global('null_initializer')(
      'shared int i = 1;',
      'shared int i = {};',
      /initializer/,
    ),
    'a shared block without its extension': global('')('shared B { int i; };', 'shared int i;', /shared_memory_block/),
    'a shared variable beside a block': blocks(
      'shared B { int i; }; shared int j;',
      'shared B { int i; };',
      /in a block/,
    ),
    'an array of shared blocks': blocks(
      'shared B { int i; } b[2];',
      'shared B { int i; } b;',
      /an array/,
      'shared blocks cannot be arrays (GL_EXT_shared_memory_block)',
    ),
    'a binding on a shared block': blocks(
      'layout(binding = 0) shared B { int i; };',
      'layout(std140) shared B { int i; };',
      /shared block/,
    ),
    'terminating a compute shader': local('terminate_invocation')('terminateInvocation;', 'return;', /fragment/),
    'a string as a value': local('debug_printf')('int i = "a";', 'debugPrintfEXT("a");', /a string/),
    'expecting a vector of floats': local('expect_assume')(
      'expectEXT(vec2(1), vec2(1));',
      'expectEXT(1, 1);',
      /expectEXT/,
    ),
  });

  test.each(['spirv', 'unoptimized spirv', 'glsl', 'glslc'])(
    '%s lays shared blocks over one another',
    async (route) => {
      const source = `${head('shared_memory_block scalar_block_layout')} struct S { uvec3 v; bool b; };
      shared Words { uint w[6]; }; layout(scalar) shared Parts { uint first; S s; } parts;
      layout(binding = 0) buffer Out { uint o[3]; };
      void main() {
        w[2] = 1u; uint old = w[2];
        parts.s = S(uvec3(7, 8, 9), true); barrier();
        atomicAdd(w[3], 1u); barrier();
        o = uint[](old, w[2], parts.s.v.z + w[4]);
      }`;
      expect([...new Uint32Array((await runKernel(route, source)).Out)]).toEqual([1, 8, 11]);
    },
  );

  test.each(['spirv', 'wgsl', 'glsl'])('%s starts with zeros, and prints without harm', async (route) => {
    const prints = route === 'wgsl' ? '' : 'debugPrintfEXT("%d", o);';
    const source = `${head('null_initializer debug_printf')} shared int counts[4] = {};
      layout(binding = 0) buffer Out { int o; };
      void main() { for (int i = 0; i < 2; i++) { ivec2 v = {}; v[i] += 5; o += v.x + v.y + counts[o & 3]; } ${prints} }`;
    expect(new Int32Array((await runKernel(route, source)).Out)[0]).toBe(10);
  });

  test.each(['spirv', 'wgsl'])('%s takes one shared block as a struct', async (route) => {
    const source = `${head('shared_memory_block')} shared One { int n; vec3 v; }; layout(binding = 0) buffer Out { int o; };
      void main() { n = 1; v.y = 2.0; atomicAdd(n, 4); o = n + int(v.y); }`;
    expect(new Int32Array((await runKernel(route, source)).Out)[0]).toBe(7);
  });
});
