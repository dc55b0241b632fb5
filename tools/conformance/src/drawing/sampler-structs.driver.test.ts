import { compile } from '@tepui/compiler';
import { afterAll, expect, test } from 'vitest';
import { closeDrivers, run } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const code = `
  struct Layer { float gain; sampler2D map; vec2 steps[2]; };
  struct Stack { sampler2D mask; Layer layers[2]; float bias; };
  uniform Stack stack;
  float shade(Layer layer) { return texture(layer.map, uv).x * layer.gain + layer.steps[1].y; }
  void halve(inout float x) { x *= 0.5; }
  float dimmed(Layer layer) { layer.gain *= uv.x; layer.steps[int(uv.y * 1.9)].y += 2.0; return shade(layer); }
  float both(Layer layers[2]) { layers[0].gain++; return shade(layers[0]) + dimmed(layers[1]) + layers[1].gain; }
  float whole(Stack s) { halve(s.layers[1].gain); s.bias = 3.0; return both(s.layers) + s.layers[0].gain + s.bias; }`;

const texture = (red) => ({ size: [1, 1], levels: [[red, 0, 0, 1]] });
const job = {
  uniforms: { 'stack.bias': 1, 'stack.layers[0].gain': 2, 'stack.layers[1].gain': 4 },
  textures: { 'stack.layers[0].map': texture(0.2), 'stack.layers[1].map': texture(0.6) },
};

test('a function that writes to a struct with a sampler in it changes its own copy', () =>
  expectSameValues(
    [
      ['dimmed(stack.layers[0]) + shade(stack.layers[0])', '0.4 * uv.x + 2.0 * floor(uv.y * 1.9) + 0.4'],
      ['whole(stack) + stack.bias', '0.6 + 1.2 * uv.x + 2.0 * floor(uv.y * 1.9) + 2.0 + 2.0 + 3.0 + 1.0'],
    ],
    { code, job },
  ));

test('WebGL refuses that, as Chromium does', async () => {
  const vertex = '#version 300 es\nin vec4 position; void main() { gl_Position = position; }';
  const fragment = `#version 300 es
    precision highp float; struct S { sampler2D map; float gain; }; uniform S s; out vec4 o;
    float f(S copy) { return ++copy.gain; } void main() { o = vec4(f(s)); }`;
  await expect(run('source', { api: 'webgl2', vertex, fragment })).rejects.toThrow(/l-value required/);
  const { diagnostics } = compile(fragment, { stage: 'fragment', api: 'webgl2' });
  expect(diagnostics.map(({ code }) => code)).toEqual(['webgl-restriction']);
});
