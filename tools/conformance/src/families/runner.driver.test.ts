import { afterAll, expect, test } from 'vitest';
import { closeDawn } from '../drivers/webgpu/device';
import { compileWithGlslc, runKernel, spirvKernel } from './kernels';
import { testRefusals } from './refusals';
import { runSpirvKernel } from './vulkan-kernel';

afterAll(closeDawn);

const HEAD = '#version 450\nlayout(local_size_x = 2) in;';

testRefusals({
  'a mistake in Vulkan GLSL': { source: `${HEAD} void main() { int i = @; }`, wrong: '1.5', right: '1', says: /float/ },
  'a mistake in desktop GLSL': { source: `${HEAD} void main() { @; }`, wrong: 'x', right: '', says: /x/, api: 'gl' },
});

test.each(['spirv', 'unoptimized spirv', 'wgsl', 'glsl', 'glslc'])(
  '%s is given buffers and constants',
  async (route) => {
    const source = `${HEAD} layout(constant_id = 3) const float SCALE = 1.0;
    layout(push_constant) uniform Push { float bias; };
    layout(set = 1, binding = 2) uniform In { vec4 given; };
    layout(binding = 1) buffer Out { float values[]; };
    void main() { uint i = gl_GlobalInvocationID.x; values[i] += given[i] * SCALE + bias; }`;
    const { Out } = await runKernel(route, source, {
      workgroups: [2],
      buffers: { In: Float32Array.of(1, 2, 3, 4), Out: Float32Array.of(100, 200, 300, 400) },
      pushConstants: Float32Array.of(0.5),
      constants: { SCALE: 2 },
    });
    expect([...new Float32Array(Out)]).toEqual([102.5, 204.5, 306.5, 408.5]);
  },
);

test("another compiler's code needs everything turned on, and can then follow addresses", () => {
  const { layout } = spirvKernel(`${HEAD} void main() {}`);
  const code = compileWithGlslc(`${HEAD}
    #extension GL_EXT_buffer_reference : require
    layout(buffer_reference) buffer Leaf { int n; };
    layout(buffer_reference) buffer Root { Leaf leaf; };
    layout(push_constant) uniform Push { Root root; };
    void main() { atomicAdd(root.leaf.n, 1); }`);
  const dispatch = {
    buffers: { root: (addressOf) => BigUint64Array.of(addressOf('leaf')), leaf: Int32Array.of(5) },
    pushConstants: (addressOf) => BigUint64Array.of(addressOf('root')),
  };
  expect(new Int32Array(runSpirvKernel({ code, layout }, dispatch, 'everything').leaf)[0]).toBe(7);
  expect(() => runSpirvKernel({ code, layout })).toThrow(/is invalid/);
});
