import { afterAll, describe, expect, it } from 'vitest';
import { closeDawn } from '../drivers/webgpu/device';
import { spirvKernel } from '../families/kernels';
import { checkPlantedFault, checkSpirv, checkWgsl } from './checks';
import { referenceFor } from './reference';

afterAll(closeDawn);

const kernel = (statement) => `#version 450
  layout(local_size_x = 8) in;
  layout(constant_id = 0) const uint ZERO = 0;
  layout(push_constant) uniform Sizes { uint count; };
  layout(binding = 0) readonly buffer Floats { float a[]; };
  layout(binding = 0) readonly buffer Words { uint words[]; };
  layout(binding = 1) buffer Results { float sums[64]; uint bits[64]; };
  void main() { uint i = gl_GlobalInvocationID.x; ${statement} }`;

const referenceOf = (statement) => referenceFor({ id: 'seed', source: kernel(statement), targetEnv: 'vulkan1.1' });

describe("the comparison with glslc's output", () => {
  const right = 'sums[i] = a[i + count] * 3.0; bits[i] = words[i] + 1u;';

  it('passes our SPIR-V and WGSL', async () => {
    const reference = referenceOf(right);
    expect(checkSpirv(reference)).toBeUndefined();
    expect(await checkWgsl(reference)).toBeUndefined();
  });

  it.each([
    ['a float that is off by one part in 30,000', '3.0', '3.0001'],
    ['an integer that is off by one', '1u', '2u'],
    ['a wrong index', '+ count', '+ count / 2u'],
    ['a store too many', '1u;', '1u; bits[63] = 9u;'],
  ])('catches %s', (_, from, to) => {
    const { code } = spirvKernel(kernel(right.replace(from, to)));
    expect(checkSpirv(referenceOf(right), code)).toMatch(/Results: \d+ bytes differ/);
  });

  it('catches a planted fault', () => {
    expect(checkPlantedFault(referenceOf('sums[i] = a[i] * a[count];'), 'seed')).toBeUndefined();
  });

  it.each([
    ['sums[i] = 0.0;', 'too little'],
    ['sums[i] = a[i + 1000000u];', 'out of range'],
    ['sums[i / 2u] = a[i];', 'has a race'],
    ['bits[i] = words[i] / ZERO;', 'divides by 0'],
  ])('does not count %s', (statement, reason) => expect(referenceOf(statement)).toContain(reason));
});
