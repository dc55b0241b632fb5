/** Compares many expressions in one draw: each fills a tile of its own, over which `uv` runs from 0 to 1. */
import { expect } from 'vitest';
import type { Job, Shaders } from '../index';
import { type Comparison, expectSamePicture } from './same-picture';

export interface Scene extends Omit<Comparison, 'reference' | 'nameColumn'>, Pick<Shaders, 'api' | 'extensions'> {
  /** Defaults to `300 es`. */
  readonly version?: string;
  /** Directives and declarations. */
  readonly code?: string;
  /** In the vertex stage, `uv` has one value. */
  readonly stage?: 'vertex' | 'fragment';
  readonly job?: Job;
}

/** An expression that converts to a `vec4`, or that and another which the reference computes in its place. */
export type Expression = string | readonly [tested: string, reference: string];

const TILE = 4;
const OPAQUE_TYPES = ['2D', '3D', 'Cube', '2DArray'].flatMap((shape) =>
  ['', 'i', 'u'].map((t) => `${t}sampler${shape}`),
);
const SHADOW_TYPES = ['sampler2DShadow', 'samplerCubeShadow', 'sampler2DArrayShadow'];

function shadersFor(expressions: readonly string[], { version = '300 es', code = '', stage, api, extensions }: Scene) {
  const isOld = Number.parseInt(version, 10) < 130;
  const types = version.endsWith('es') ? ['float', 'int', ...OPAQUE_TYPES, ...SHADOW_TYPES] : [];
  const precisions = (version === '100' ? ['float'] : types).map((type) => `precision highp ${type};`).join(' ');
  const [, directives, declarations] = /^((?:\s*#extension.*)*)([\s\S]*)/.exec(code) ?? [];
  const header = `#version ${version}\n${directives}\n${precisions}\n`;
  const [input, output, color] = isOld ? ['attribute', '', 'gl_FragColor'] : ['in', 'out vec4 color;', 'color'];
  // Every pixel computes them all, so that control flow stays uniform.
  const choose = (result: string) =>
    expressions.map((text, i) => `{ vec4 value = vec4(${text}); if (tile == ${i}) ${result} = value; }`).join('\n');
  if (stage === 'vertex') {
    const vertex = `${header} vec2 uv; ${declarations}
      ${input} vec4 position; ${input} float tileIndex; ${isOld ? 'varying' : 'out'} vec4 result;
      void main() {
        int tile = int(tileIndex); uv = vec2(0.39, 0.64) * position.w;
        gl_Position = vec4((2.0 * tileIndex + position.x + 1.0) / ${expressions.length}.0 - 1.0, position.yzw);
        ${choose('result')}
      }`;
    const fragment = `${header} ${isOld ? 'varying' : 'in'} vec4 result; ${output} void main() { ${color} = result; }`;
    return { api, extensions, vertex, fragment };
  }
  const vertex = `#version ${version}\n${input} vec4 position; void main() { gl_Position = position; }`;
  // The small shift keeps `uv` off the edges between texels.
  const fragment = `${header} vec2 uv; ${output} ${declarations}
    void main() {
      int tile = int(gl_FragCoord.x) / ${TILE}; uv = fract(gl_FragCoord.xy / ${TILE}.0) + 0.015;
      ${choose(color)}
    }`;
  return { api, extensions, vertex, fragment };
}

export async function expectSameValues(expressions: readonly Expression[], scene: Scene = {}): Promise<void> {
  const [tested, references] = [0, 1].map((i) =>
    expressions.map((item) => (typeof item === 'string' ? item : item[i])),
  );
  const instances = { instanceCount: tested.length, instanceAttributes: { tileIndex: [...tested.keys()] } };
  const width = TILE * tested.length;
  const { targets } = await expectSamePicture(
    shadersFor(tested, scene),
    { size: [width, TILE], ...(scene.stage === 'vertex' && instances), ...scene.job },
    { ...scene, reference: shadersFor(references, scene), nameColumn: (x) => tested[Math.floor(x / TILE)] },
  );
  const shown = new Set(targets[0].map((value, i) => (value ? Math.floor((Math.floor(i / 4) % width) / TILE) : -1)));
  expect(
    tested.filter((_, tile) => !shown.has(tile)),
    'these are zero everywhere, which proves little',
  ).toEqual([]);
}
