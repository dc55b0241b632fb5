import { preprocess } from '@tepui/compiler';
import type { CorpusCase, CorpusShader } from '@tepui/corpus';
import { programOf, succeeded } from './suite';

const PRECISION = '(?:(?:lowp|mediump|highp)\\s+)?';

/**
 * Rewrites a WebGL program as Vulkan GLSL, much as Babylon.js does before it calls glslang: locations, bindings, blocks
 * around loose uniforms and separate samplers. It comes out preprocessed, which spares the peer that work.
 */
export function portToVulkan(test: CorpusCase): CorpusShader[] {
  const { inputs, varyings } = programOf(test).reflection;
  const locations = new Map([...inputs, ...varyings].map(({ name, location }) => [name.replace(/\W.*/, ''), location]));
  return test.shaders.map(({ stage, source }) => {
    const { code, language } = succeeded(preprocess(source, { stage, api: test.api, extensions: test.extensions }));
    const legacy = new Map([
      ['attribute', 'in'],
      ['varying', stage === 'vertex' ? 'out' : 'in'],
      ['texture', 'texture_'],
      ['texture2D', 'texture'],
      ['textureCube', 'texture'],
      ['texture2DLodEXT', 'textureLod'],
      ['textureCubeLodEXT', 'textureLod'],
      ['gl_FragColor', 'fragColor_'],
    ]);
    const renames = new Map([
      ['gl_VertexID', 'gl_VertexIndex'],
      ['gl_InstanceID', 'gl_InstanceIndex'],
      ...(language.version === 100 ? legacy : []),
    ]);
    let next = 0;
    const binding = (): string => `layout(set = 0, binding = ${next++})`;
    let spare = 8;
    const body = code
      .replace(/^#.*$|\bprecision\s[^;]*;/gm, '')
      .replace(/\w+/g, (word) => renames.get(word) ?? word)
      .replace(
        /\b(uniform\s+sampler\w+)([\w\s,]+);/g,
        (_, type, names) => `${type} ${names.replaceAll(',', `; ${type} `)};`,
      )
      .replace(/\buniform\s+\w+\s*\{/g, (block) => `${binding()} ${block}`)
      .replace(
        new RegExp(`\\buniform\\s+${PRECISION}([iu]?)sampler(\\w+?)(Shadow)?\\s+(\\w+)\\s*;`, 'g'),
        (_, kind, shape, shadow = '', name) => {
          const halves = `${binding()} uniform ${kind}texture${shape} ${name}T; ${binding()} uniform sampler${shadow} ${name}S;`;
          return `\n#define ${name} ${kind}sampler${shape}${shadow}(${name}T, ${name}S)\n${halves}`;
        },
      )
      .replace(
        /(?<!\)\s*)\buniform\s+([^;{]+);/g,
        (_, declaration) => `${binding()} uniform Loose${next} { ${declaration}; };`,
      )
      .replace(
        new RegExp(`(?<=[;}]\\s*|^\\s*)(?:flat\\s+|centroid\\s+)*(in|out)\\s+${PRECISION}\\w+\\s+(\\w+)`, 'g'),
        (declaration, direction, name) => {
          const location = stage === 'fragment' && direction === 'out' ? 0 : (locations.get(name) ?? 4 * spare++);
          return `layout(location = ${location}) ${declaration}`;
        },
      );
    const output =
      stage === 'fragment' && language.version === 100 ? 'layout(location = 0) out vec4 fragColor_;\n' : '';
    return { stage, source: `#version 450\n${output}${body}\n` };
  });
}
