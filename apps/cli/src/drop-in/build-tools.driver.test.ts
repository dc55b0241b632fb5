import { expect, test } from 'vitest';
import { useExamples } from '../testing/examples';

const copyExample = useExamples();

test.each(['Ninja', 'Unix Makefiles'])('CMake with %s rebuilds what includes a changed file', (generator) => {
  const { tool, write, read, bytes } = copyExample('drop-in');
  const rebuilt = () =>
    [...tool('cmake', '--build', 'build').matchAll(/Generating (\S+)/g)].map(([, name]) => name).sort();
  tool('cmake', '-S', '.', '-B', 'build', '-G', generator);
  expect(rebuilt()).toEqual(['quad.vert.spv', 'tint.frag.spv']);
  tool('spirv-val', '--target-env', 'vulkan1.2', 'build/tint.frag.spv');
  const before = bytes('build/tint.frag.spv');
  expect(rebuilt()).toEqual([]);
  write('shaders/tint.glsl', read('shaders/tint.glsl').replace('0.5', '0.25'));
  expect(rebuilt()).toEqual(['tint.frag.spv']);
  expect(bytes('build/tint.frag.spv')).not.toEqual(before);
});

test('Make rebuilds the header of what includes a changed file', () => {
  const { tool, write, read } = copyExample('drop-in');
  const rebuilt = () => [...tool('make').matchAll(/-o (\S+)/g)].map(([, name]) => name).sort();
  expect(rebuilt()).toEqual(['quad.vert.h', 'tint.frag.h']);
  expect(read('tint.frag.h')).toMatch(/const uint32_t tint_frag\[\] = \{\n\t0x07230203,.*0x3f000000/s);
  expect(rebuilt()).toEqual([]);
  write('shaders/tint.glsl', read('shaders/tint.glsl').replace('0.5', '0.25'));
  expect(rebuilt()).toEqual(['tint.frag.h']);
  expect(read('tint.frag.h')).toContain('0x3e800000');
});
