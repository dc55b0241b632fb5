import { expect, test } from 'vitest';
import { compile, emitWgsl, link } from './index';

function hasLoop(functions: string, statements: string) {
  const source = `#version 450
    layout(local_size_x = 8) in;
    layout(binding = 0) volatile buffer Data { uint flag; uint value; uint result; };
    layout(binding = 1, r32ui) uniform coherent uimage2D flags;
    layout(binding = 2) uniform Settings { uint count; };
    shared uint ready;
    ${functions}
    void main() { ready = value; ${statements} result = value; }`;
  const { shader } = compile(source, { stage: 'compute', api: 'vulkan' });
  return /\b(?:while|loop|for)\b/.test(emitWgsl(link([shader]).program).stages.compute.code);
}

const PEEK = 'uint peek() { uint x = flag; return (x * x + 3u) * (x + 5u) / (x + 7u) % (x + 9u); }';

test.each([
  ['a buffer', '', 'while (flag == 0u) {}'],
  ['a shared variable', '', 'while (ready == 0u) {}'],
  ['an image', '', 'while (imageLoad(flags, ivec2(0)).x == 0u) {}'],
  ['a buffer, inside a switch', '', 'switch (count) { case 1u: while (flag == 0u) {} }'],
  ['a buffer, inside a function', 'void wait() { while (flag == 0u) {} }', 'wait(); wait();'],
  ['what a function reads', PEEK, 'while (peek() == 0u) {} value = peek();'],
])('a loop that waits for %s is kept', (_, functions, statements) => {
  expect(hasLoop(functions, statements)).toBe(true);
});

test('a loop is dropped if nothing needs what it reads', () => {
  expect(hasLoop('', 'uint sum = 0u; for (uint i = 0u; i < count; i++) sum += flag;')).toBe(false);
});
