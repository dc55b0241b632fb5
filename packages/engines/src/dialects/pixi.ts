/** PixiJS's `GlProgram`, as its filters and meshes use it. */
import { editText, type MappedText, mappedFile, replaceText } from '@tepui/base';
import type { Assembly, Context, Dialect } from '../dialect';
import { defineLines, splitAtVersion, takesOnly, textOf } from '../source-text';

const ES3 = '#version 300 es';

/** Without a version, shaders are written as ES 3.00 and compiled as ES 1.00. */
const AS_ES1 = {
  vertex: '#define in attribute\n#define out varying\n',
  fragment: '#define in varying\n#define finalColor gl_FragColor\n#define texture texture2D\n',
};

const ES1_OUTPUTS = { vertex: '', fragment: 'out vec4 finalColor;' };

const FILTER_VERTEX = `in vec2 aPosition;
out vec2 vTextureCoord;
uniform vec4 uInputSize, uOutputFrame, uOutputTexture;
void main() {
  vec2 pixel = aPosition * uOutputFrame.zw;
  vec2 clip = 2.0 * (pixel + uOutputFrame.xy) / uOutputTexture.xy - 1.0;
  gl_Position = vec4(clip.x, clip.y * uOutputTexture.z, 0.0, 1.0);
  vTextureCoord = pixel * uInputSize.zw;
}
`;

const own = (text: string): MappedText => mappedFile('<PixiJS>', text);

function floatPrecision({ stage, options }: Context): string {
  const precision =
    stage === 'vertex'
      ? (options.preferredVertexPrecision ?? 'highp')
      : (options.preferredFragmentPrecision ?? 'mediump');
  return `precision ${precision} float;\n`;
}

/** For each kind of sampler that has no precision by default, and is given none. */
function samplerPrecisions(text: string): string {
  const stated = Array.from(text.matchAll(/\bprecision\s+\w+\s+(\w+)/g), ([, type]) => type);
  const known = new Set(['sampler2D', 'samplerCube', ...stated]);
  const used = new Set(Array.from(text.matchAll(/\buniform\s+([iu]?sampler\w+)/g), ([, type]) => type));
  return [...used].map((type) => (known.has(type) ? '' : `precision highp ${type};\n`)).join('');
}

function nameLine(text: string, context: Context): string {
  return text.includes('#define SHADER_NAME') ? '' : defineLines({ SHADER_NAME: 'pixi-program' }, context);
}

/** Up to PixiJS 7, a shader is trimmed, and one that has a version is otherwise left alone. */
function expandOld(source: MappedText, context: Context): Assembly {
  const trimmed = replaceText(source, /^\s+/g, () => '');
  const [version, body] = splitAtVersion(trimmed);
  const precision = body.text.startsWith('precision') ? '' : floatPrecision(context);
  return { api: 'webgl2', head: version ?? own(nameLine(body.text, context) + precision), body };
}

function expand(source: MappedText, context: Context): Assembly {
  if (context.release < 8) return expandOld(source, context);
  const isEs3 = context.options.es3 === true;
  const stage = context.stage === 'vertex' ? 'vertex' : 'fragment';
  const dropped = isEs3 ? ES3 : ES1_OUTPUTS[stage];
  const rewrite = (text: MappedText): MappedText => {
    const start = dropped ? text.text.indexOf(dropped) : -1;
    return start < 0 ? text : editText(text, [{ start, end: start + dropped.length, text: '' }]);
  };
  const body = rewrite(source);
  const lines = [
    isEs3 ? `${ES3}\n` : AS_ES1[stage],
    nameLine(body.text, context),
    samplerPrecisions(body.text),
    body.text.startsWith('precision') ? '' : floatPrecision(context),
  ];
  return { api: 'webgl2', head: own(lines.join('')), body, rewrite };
}

export const pixi: Dialect = {
  title: 'PixiJS',
  engine: 'pixi.js',
  expand,
  optionsOf(shaders) {
    // The fragment shader decides for both.
    const decider = shaders.find(({ stage }) => stage === 'fragment') ?? shaders[0];
    return { es3: textOf(decider).includes(ES3) };
  },
  guesses: (_, shaders) =>
    shaders.every(({ stage }) => stage === 'vertex') ? [{ options: { es3: true }, isSpelling: true }] : [],
  vertex(fragment, { release = Infinity }) {
    // With another precision for one of its uniforms, it would not link with PixiJS's own.
    const clashes = /\buniform\s+(?!highp)(?:\w+p\s+)?vec4\s+u(?:InputSize|OutputFrame|OutputTexture)\b/.test(fragment);
    const fits = takesOnly(['vTextureCoord'], fragment) && (!clashes || /\bprecision\s+highp\s+float\b/.test(fragment));
    return fits && release >= 8 ? FILTER_VERTEX : undefined;
  },
};
