import { expect, test } from 'vitest';
import { codeOf } from './testing/emit';

test('the pragma, the layouts and the memory qualifiers are kept, with a directive that glslang does not imply', () => {
  const compute = `#version 320 es
    #extension GL_KHR_shader_subgroup_basic : require
    #extension GL_KHR_shader_subgroup_rotate : require
    #extension GL_KHR_compute_shader_derivatives : require
    #extension GL_KHR_memory_scope_semantics : require
    #pragma use_vulkan_memory_model
    layout(local_size_x = 4, derivative_group_linearKHR) in;
    layout(binding = 0) workgroupcoherent buffer B { float x; };
    void main() { x = subgroupRotate(dFdx(x), gl_SubgroupID); }`;
  const [code] = codeOf({ api: 'vulkan', compute });
  for (const text of ['subgroup_basic', 'use_vulkan_memory_model', 'derivative_group_linearKHR', 'workgroupcoherent'])
    expect(code).toContain(text);
});

test('a reduction keeps its precision when the optimiser gives it an operand with less', () => {
  const compute = `#version 320 es
    #extension GL_KHR_shader_subgroup_arithmetic : require
    layout(local_size_x = 4) in;
    layout(binding = 0) buffer B { mediump float part; highp float sum; };
    void main() { highp float wide = part; sum = subgroupAdd(wide); }`;
  expect(codeOf({ api: 'gles', compute })[0]).not.toContain('subgroupAdd(part)');
});
