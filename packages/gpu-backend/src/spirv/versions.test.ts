import { expect, it } from 'vitest';
import { fragment, programOf } from '../testing/program';
import { emitSpirv } from './emit-spirv';
import { moduleOf } from './testing/read-module';

const STORAGE = fragment('readonly buffer B { vec4 v; };', 'o = v;');
const VOTE = fragment('#version 460\nin vec4 v;', 'o = vec4(anyInvocation(v.x > 0.0));');
const DEMOTE = fragment('in vec4 v;', 'if (v.x > 0.0) discard; o = dFdx(v);');
const INSTANCE = { vertex: 'void main() { gl_Position = vec4(gl_InstanceID); }' };

it.each([
  [{}, '1.0', '1.0', 'BufferBlock', 1],
  [{ targetEnv: 'vulkan1.0' }, '1.0', '1.0', 'BufferBlock', 1],
  [{ targetEnv: 'vulkan1.1' }, '1.3', '1.1', 'Block', 1],
  [{ targetEnv: 'vulkan1.2' }, '1.5', '1.2', 'Block', 2],
  [{ targetEnv: 'vulkan1.3' }, '1.6', '1.3', 'Block', 2],
  [{ targetEnv: 'vulkan1.4' }, '1.6', '1.4', 'Block', 2],
  [{ spirvVersion: '1.2' }, '1.2', '1.1', 'BufferBlock', 1],
  [{ spirvVersion: '1.4' }, '1.4', '1.2', 'Block', 2],
  [{ targetEnv: 'vulkan1.3', spirvVersion: '1.0' }, '1.0', '1.3', 'BufferBlock', 1],
])('%j gives SPIR-V %s for Vulkan %s, with a %s and %i variables in the entry point', (options, ...expected) => {
  const { version, layout, decorations, all } = moduleOf(STORAGE, options);
  // The model, the function and two words of name come first.
  const listed = all('EntryPoint')[0].length - 4;
  expect([version, layout.requiredApiVersion, decorations.B[0], listed]).toEqual(expected);
});

it.each([
  [{}, INSTANCE, ['SPV_KHR_shader_draw_parameters'], [], ['shaderDrawParameters']],
  [{ targetEnv: 'vulkan1.0' }, INSTANCE, ['SPV_KHR_shader_draw_parameters'], ['VK_KHR_shader_draw_parameters'], []],
  [{ targetEnv: 'vulkan1.1' }, INSTANCE, [], [], ['shaderDrawParameters']],
  [{ targetEnv: 'vulkan1.0' }, VOTE, ['SPV_KHR_subgroup_vote'], ['VK_EXT_shader_subgroup_vote'], []],
  [{ targetEnv: 'vulkan1.1' }, VOTE, [], [], []],
  [{ targetEnv: 'vulkan1.3' }, DEMOTE, [], [], ['shaderDemoteToHelperInvocation']],
  [{ targetEnv: 'vulkan1.1', spirvVersion: '1.4' }, VOTE, [], ['VK_KHR_shader_float_controls', 'VK_KHR_spirv_1_4'], []],
])('asks for the extensions and features that %j lacks (%#)', (options, sources, ...expected) => {
  const { extensions, layout } = moduleOf(sources, options);
  expect([extensions, layout.requiredExtensions, layout.requiredFeatures]).toEqual(expected);
});

it('refuses a version of SPIR-V that the stated Vulkan cannot load', () => {
  expect(emitSpirv(programOf(STORAGE), { targetEnv: 'vulkan1.1', spirvVersion: '1.5' })).toMatchObject({
    ok: false,
    diagnostics: [
      { code: 'invalid-option', message: "Vulkan 1.1 cannot load SPIR-V 1.5, which is for 'vulkan1.2' and later" },
    ],
  });
});

it('marks lines only when asked to', () => {
  const sources = { fragment: '#version 450\nin vec4 v; out vec4 o;\nvoid main() {\no = v * v;\n\no.x = v.y; }' };
  const linesOf = (options) =>
    moduleOf(sources, { optimize: false, ...options })
      .all('Line')
      .map(([, line]) => line);
  expect(linesOf({})).toEqual([]);
  expect(linesOf({ debugLines: true })).toEqual([4, 6]);
});
