/** Shadertoy's Image, Buffer, Cube and Sound tabs. */
import { blankComments, concatText, mappedFile, times } from '@tepui/base';
import { SHADERTOY_UNIFORMS } from '@tepui/glsl-ir';
import type { Assumptions, Context, Dialect } from '../dialect';
import { blamedOn, defineLines, MAIN, splitAtVersion, uniformLines } from '../source-text';

const CHANNELS = 4;

interface Tab {
  entry: string;
  prototype: string;
  uniforms?: Record<string, string>;
  /** Sets `color`. */
  body: string;
}

const TABS: readonly Tab[] = [
  { entry: 'mainImage', prototype: 'void mainImage(out vec4, in vec2);', body: 'mainImage(color, gl_FragCoord.xy);' },
  {
    entry: 'mainCubemap',
    prototype: 'void mainCubemap(out vec4, in vec2, in vec3, in vec3);',
    uniforms: { unViewport: 'vec4', 'unCorners[5]': 'vec3' },
    body: `vec2 pixel = gl_FragCoord.xy - unViewport.xy, at = pixel / unViewport.zw;
  vec3 aim = mix(mix(unCorners[0], unCorners[1], at.x), mix(unCorners[3], unCorners[2], at.x), at.y);
  mainCubemap(color, pixel, unCorners[4], normalize(aim - unCorners[4]));`,
  },
  {
    entry: 'mainSound',
    prototype: 'vec2 mainSound(in int, float);',
    uniforms: { iTimeOffset: 'float', iSampleOffset: 'int' },
    // Rows of 512 samples, each as two 16-bit numbers with the low byte first.
    body: `int index = int(gl_FragCoord.y) * 512 + int(gl_FragCoord.x);
  vec2 level = floor(32768.0 + 32768.0 * mainSound(iSampleOffset + index, iTimeOffset + float(index) / iSampleRate));
  color = vec4(mod(level, 256.0), floor(level / 256.0)).xzyw / 255.0;`,
  },
];

const ASSERTIONS = `int st_failed = -1;
void st_assert(bool holds, int channel) { if (!holds) st_failed = max(st_failed, uint(channel) > 2u ? 3 : channel); }
void st_assert(bool holds) { st_assert(holds, 0); }
`;
const SHOW_ASSERTIONS =
  'if (st_failed >= 0) color.rgb = vec3(st_failed == 0 || st_failed == 3, st_failed % 2, st_failed == 2);';

function channelUniforms(code: string, { options }: Context): Record<string, string> {
  const entries = times(CHANNELS, (index): [string, string][] => {
    const type = `${options[`iChannel${index}`] ?? 'sampler2D'}`;
    const record: [string, string] = [`iCh${index}`, `struct { ${type} sampler; vec3 size; float time; int loaded; }`];
    return [[`iChannel${index}`, type], ...(new RegExp(`\\biCh${index}\\b`).test(code) ? [record] : [])];
  });
  return Object.fromEntries(entries.flat());
}

/** The Image tab is opaque. The buffers, which are told by their files' names, keep all four components. */
function mainOf(tab: Tab, code: string, { path, options }: Context): string {
  const isBuffer = options.buffer ?? /buf(?:fer)?[ _.-]?[a-d](?:\.[^/\\]*)?$/i.test(path);
  const asserts = code.includes('st_assert');
  return `${asserts ? ASSERTIONS : ''}out vec4 shadertoy_out_color;
void main() {
  vec4 color = vec4(0.0, 0.0, 0.0, 1.0);
  ${tab.body}
  ${asserts ? SHOW_ASSERTIONS : ''}
  shadertoy_out_color = ${tab === TABS[0] && !isBuffer ? 'vec4(color.rgb, 1.0)' : 'color'};
}
`;
}

export const shadertoy: Dialect = {
  title: 'Shadertoy',
  expand(source, context) {
    const [version = '#version 300 es\n', body] = splitAtVersion(source);
    if (context.stage === 'vertex') return { api: 'webgl2', head: version, body };
    const code = blankComments(body.text);
    const tab = TABS.find(({ entry }) => code.includes(entry)) ?? TABS[0];
    const declarations = [
      'precision highp float;\nprecision highp int;\nprecision mediump sampler3D;\n',
      defineLines({ HW_PERFORMANCE: 1 }, context),
      uniformLines({ ...SHADERTOY_UNIFORMS, ...channelUniforms(code, context), ...tab.uniforms }, code),
    ];
    // `main` comes first, out of reach of the author's macros.
    const main = MAIN.test(code) ? '' : blamedOn(tab.entry, body, `${tab.prototype}\n${mainOf(tab, code, context)}`);
    const common = context.options.common ? `#include "${context.options.common}"\n` : '';
    return {
      api: 'webgl2',
      head: concatText([version, mappedFile('<Shadertoy>', declarations.join('')), main, common]),
      body,
    };
  },
  guesses(code) {
    // What a channel holds is chosen on the site. A volume is looked up as a cube map is, but for `texelFetch`.
    const used = times(CHANNELS, (index) => `iChannel${index}`).filter((name) => code.includes(name));
    const kinds = used.flatMap((name): Assumptions[] =>
      ['samplerCube', 'sampler3D'].map((type) => ({ options: { [name]: type } })),
    );
    return [{ options: { common: false }, mustCure: true }, ...kinds];
  },
  vertex: (fragment) =>
    MAIN.test(fragment) ? undefined : 'in vec2 position;\nvoid main() { gl_Position = vec4(position, 0.0, 1.0); }\n',
};
