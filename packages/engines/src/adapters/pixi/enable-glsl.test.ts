import { expect, onTestFinished, test, vi } from 'vitest';
import { pixi } from './testing/load-pixi';

const { enableGlsl } = await import('./index');
const { BindGroup, defaultFilterVert, Filter, AlphaFilter, RendererType } = pixi;

const filterOf = (fragment) => Filter.from({ gl: { vertex: defaultFilterVert, fragment } });
const RED = 'void main() { finalColor = vec4(1, 0, 0, 1); }';

test('a filter gets a program whose attribute PixiJS finds, and suits both renderers', () => {
  const filter = enableGlsl(filterOf(RED));
  expect(filter.gpuProgram.attributeData).toMatchObject({ aPosition: { location: 0, format: 'float32x2' } });
  expect(filter.compatibleRenderers).toBe(RendererType.WEBGL | RendererType.WEBGPU);
});

test('a filter that has WGSL keeps it', () => {
  const filter = new AlphaFilter();
  const { gpuProgram } = filter;
  expect(enableGlsl(filter).gpuProgram).toBe(gpuProgram);
});

test('a source is translated once, so its error is logged once', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  for (let i = 0; i < 2; i++) enableGlsl(filterOf('void main() { finalColor = absent; }'));
  expect(error.mock.calls).toEqual([[expect.stringContaining("'absent' is not declared")]]);
});

test('destroying a filter frees the bind groups that were made for it, and spares its twin', () => {
  const destroy = vi.spyOn(BindGroup.prototype, 'destroy');
  onTestFinished(() => destroy.mockRestore());
  filterOf(RED).destroy();
  const own = destroy.mock.calls.length;
  const [filter, twin] = [enableGlsl(filterOf(RED)), enableGlsl(filterOf(RED))];
  filter.gpuProgram.destroy();
  filter.destroy();
  expect(destroy.mock.calls.length).toBeGreaterThan(2 * own);
  expect(twin.gpuProgram.fragment.source).toContain('@fragment');
});

test('a hook that is gone is named, with the release that is tested', () => {
  const filter = Object.assign(filterOf(RED), { _uniformBindMap: undefined });
  expect(() => enableGlsl(filter)).toThrow(/needs 'Filter\._uniformBindMap'.*tested with 8\.23/);
});
