import { expect, test } from 'vitest';
import { fragment, layoutOf, versioned } from '../wgsl/testing/emit';
import { applyDrawState, UniformWriter } from './index';

const vertex = (version, body) =>
  layoutOf(versioned(version, { vertex: `void main() { gl_Position = vec4(1); ${body} }` }));

test.each([
  [vertex('300 es', 'gl_Position.x = float(gl_InstanceID);'), { firstInstance: 0 }, { firstInstance: 3 }],
  [vertex('330', 'gl_ClipDistance[1] = 1.0;'), { clipDistances: 0b11 }, { clipDistances: 0b10 }],
  [vertex('120', 'gl_ClipVertex = vec4(1);'), { clipDistances: 0 }, { clipDistances: 1 }],
  [vertex('120', 'gl_BackColor = vec4(1);'), { twoSidedColors: false }, { twoSidedColors: true }],
  [vertex('120', 'gl_FrontColor = vec4(2);'), { clampVertexColors: true }, { clampVertexColors: false }],
  [layoutOf(fragment('o = interpolateAtSample(x, n);', 'centroid in vec4 x;')), { sampleCount: 1 }, { sampleCount: 4 }],
])('state that the program cannot follow throws: %#', (layout, assumed, other) => {
  expect(layout.assumedState).toEqual(assumed);
  applyDrawState(layout, assumed);
  expect(() => applyDrawState(layout, other)).toThrow(`only if '${Object.keys(other)[0]}'`);
  applyDrawState(vertex('330', ''), other);
});

test('state that a uniform carries is written, and cannot be lost', () => {
  const layout = vertex('330', 'gl_Position.x = float(gl_InstanceID);');
  const writer = new UniformWriter(layout.buffers[0]);
  applyDrawState(layout, { firstInstance: 3, baseVertex: 5 }, writer);
  expect(new Int32Array(writer.data)[0]).toBe(3);
  expect(() => applyDrawState(layout, { firstInstance: 3 })).toThrow("reads 'firstInstance' from 'gl_BaseInstance'");
});
