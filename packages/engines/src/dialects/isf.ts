/** The Interactive Shader Format, in which a comment of JSON at the top of the fragment shader declares the inputs. */
import { concatText, type MappedText, mappedFile, replaceText, sliceText, standIn } from '@tepui/base';
import type { Assembly, Context, Dialect } from '../dialect';
import { Fault } from '../fault';
import { takesOnly, textOf } from '../source-text';

const INPUT_TYPES: Readonly<Record<string, string>> = {
  event: 'bool',
  bool: 'bool',
  long: 'int',
  float: 'float',
  point2D: 'vec2',
  color: 'vec4',
  image: 'sampler2D',
  audio: 'sampler2D',
  audioFFT: 'sampler2D',
  cube: 'samplerCube',
};

const DECLARATIONS = `uniform int PASSINDEX, FRAMEINDEX;
uniform vec2 RENDERSIZE;
uniform float TIME, TIMEDELTA;
uniform vec4 DATE;
varying vec2 isf_FragNormCoord;
#define vv_FragNormCoord isf_FragNormCoord
#define isf_FragCoord floor(isf_FragNormCoord * RENDERSIZE)
#define IMG_NORM_PIXEL(image, at) texture2D(image, at)
#define IMG_THIS_NORM_PIXEL(image) texture2D(image, isf_FragNormCoord)
#define IMG_THIS_PIXEL(image) texture2D(image, isf_FragNormCoord)
#define IMG_PIXEL(image, at) texture2D(image, (at) / RENDERSIZE)
#define isf_pixel(size, image, at) texture2D(image, (at) / size)
`;

const VERTEX_DECLARATIONS = `attribute vec2 position;
#define vv_vertShaderInit isf_vertShaderInit
void isf_vertShaderInit() {
  gl_Position = vec4(position, 0.0, 1.0);
  isf_FragNormCoord = position * 0.5 + 0.5;
}
`;

/** Where the JSON lies in a source. */
export function findHeader(text: string): [start: number, end: number] | undefined {
  const start = text.indexOf('/*') + 2;
  const end = text.indexOf('*/', start);
  return start >= 2 && end >= 0 && text.slice(start, end).trimStart().startsWith('{') ? [start, end] : undefined;
}

const fieldOf = (record: unknown, name: string): unknown => Reflect.get(Object(record), name);

/** Some lists may also be objects whose keys are the names. */
function entriesOf(list: unknown, key: string): [name: unknown, entry: unknown][] {
  if (!Array.isArray(list)) return Object.entries(Object(list));
  return list.map((entry: unknown) => [typeof entry === 'string' ? entry : fieldOf(entry, key), entry]);
}

/** The type of each uniform that a header declares. */
function readHeader(header: MappedText): Map<string, string> {
  const refuse = (message: string, help?: string): never => {
    throw new Fault('invalid-isf-header', message, header, help);
  };
  let json: unknown;
  try {
    json = JSON.parse(header.text);
  } catch (error) {
    refuse(
      'the comment that opens an ISF shader is not valid JSON',
      error instanceof Error ? error.message : undefined,
    );
  }
  const uniforms = new Map<string, string>();
  const declare = (name: unknown, kind: unknown): void => {
    if (typeof name !== 'string' || !/^[a-z_]\w*$/i.test(name))
      refuse(`${JSON.stringify(name)} cannot be the name of an input`);
    if (!Object.hasOwn(INPUT_TYPES, `${kind}`))
      refuse(`the input '${name}' has no known 'TYPE'`, `the types are ${Object.keys(INPUT_TYPES).join(', ')}`);
    uniforms.set(`${name}`, INPUT_TYPES[`${kind}`]);
  };
  for (const [name, input] of entriesOf(fieldOf(json, 'INPUTS'), 'NAME')) declare(name, fieldOf(input, 'TYPE'));
  for (const [name, image] of entriesOf(fieldOf(json, 'IMPORTED'), 'NAME'))
    declare(name, fieldOf(image, 'TYPE') ?? 'image');
  for (const [name] of entriesOf(fieldOf(json, 'PERSISTENT_BUFFERS'), 'NAME')) declare(name, 'image');
  for (const [name] of entriesOf(fieldOf(json, 'PASSES'), 'TARGET')) if (name) declare(name, 'image');
  return uniforms;
}

/** A header's faults are reported once, with the fragment shader that has it. */
function isReadable(header: string): boolean {
  try {
    readHeader(mappedFile('', header));
    return true;
  } catch {
    return false;
  }
}

function expand(source: MappedText, { stage, options }: Context): Assembly {
  const own = stage === 'fragment' ? findHeader(source.text) : undefined;
  const header = own ? sliceText(source, ...own) : mappedFile('<ISF header>', `${options.header ?? '{}'}`);
  const uniforms = readHeader(header);
  const inputs = [...uniforms].map(([name, type]) => {
    const sizes =
      type === 'sampler2D'
        ? `uniform vec2 _${name}_imgSize;\nuniform vec4 _${name}_imgRect;\nuniform bool _${name}_flip;\n`
        : '';
    return `uniform ${type} ${name};\n${sizes}`;
  });
  // ES 1.00 cannot paste tokens, so no macro could name an image's size.
  const rewrite = (text: MappedText): MappedText =>
    replaceText(text, /\bIMG_SIZE\s*\(\s*(\w+)\s*\)|\bIMG_PIXEL\s*\((?=\s*(\w+))/g, ([, sized, sampled]) => {
      if (sized) return `_${sized}_imgSize`;
      return uniforms.has(sampled) ? `isf_pixel(_${sampled}_imgSize, ` : undefined;
    });
  const language = options.desktop ? '#version 120\n' : 'precision highp float;\nprecision highp int;\n';
  const declarations = mappedFile('<ISF>', language + DECLARATIONS + (stage === 'vertex' ? VERTEX_DECLARATIONS : ''));
  const head = concatText([declarations, standIn(inputs.join(''), header)]);
  return { api: options.desktop ? 'gl' : 'webgl1', head, body: rewrite(source), rewrite };
}

export const isf: Dialect = {
  title: 'ISF',
  expand,
  optionsOf(shaders) {
    const fragment = shaders.find(({ stage }) => stage === 'fragment');
    const span = fragment && findHeader(textOf(fragment));
    const header = fragment && span ? textOf(fragment).slice(...span) : '{}';
    return { header: isReadable(header) ? header : '{}' };
  },
  // Its hosts on the desktop take GLSL 1.20.
  guesses: () => [{ options: { desktop: true }, isSpelling: true }],
  vertex: (fragment) => (takesOnly([], fragment) ? 'void main() { isf_vertShaderInit(); }\n' : undefined),
};
