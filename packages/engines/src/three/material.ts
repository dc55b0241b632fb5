/** three.js's `ShaderMaterial` and `RawShaderMaterial`. */
import { blankComments, concatText, type MappedText, mappedFile } from '@tepui/base';
import type { Assembly, Context, Dialect } from '../dialect';
import { Fault } from '../fault';
import { matchedText, VERSION_LINE } from '../source-text';
import { materialGuesses, rawGuesses } from './guesses';
import { parametersOf } from './parameters';
import { materialPrefix, rawPrefix } from './prefix';
import { rewriteForThree } from './rewrite';

function assemble(head: MappedText, source: MappedText, context: Context): Assembly {
  const version = head.text && VERSION_LINE.exec(blankComments(source.text));
  if (version) {
    const help = "remove this line; for ES 3.00, give the material 'glslVersion: THREE.GLSL3'";
    throw new Fault(
      'version-not-first',
      "three.js puts lines of its own before this '#version'",
      matchedText(source, version),
      help,
    );
  }
  const parameters = parametersOf(context);
  const rewrite = (text: MappedText): MappedText => rewriteForThree(text, parameters, context);
  return { api: 'webgl2', head, body: rewrite(source), rewrite };
}

/** `GPUComputationRenderer` defines the size, and declares a sampler for each variable that this one depends on. */
function computationPrefix(code: string): MappedText {
  const declared = new Set(Array.from(code.matchAll(/\bsampler2D\s+(\w+)/g), ([, name]) => name));
  const sampled = new Set(Array.from(code.matchAll(/\btexture(?:2D)?\s*\(\s*(\w+)\s*,/g), ([, name]) => name));
  const samplers = [...sampled].filter((name) => !declared.has(name)).map((name) => `uniform sampler2D ${name};\n`);
  return mappedFile('<GPUComputationRenderer>', `uniform vec2 resolution;\n${samplers.join('')}`);
}

export const three: Dialect = {
  title: 'three.js',
  engine: 'three',
  expand(source, context) {
    const prefix = materialPrefix(parametersOf(context), context);
    const computes = context.options.computation && context.stage === 'fragment';
    return assemble(
      computes ? concatText([prefix, computationPrefix(blankComments(source.text))]) : prefix,
      source,
      context,
    );
  },
  guesses: materialGuesses,
};

export const threeRaw: Dialect = {
  title: 'raw three.js',
  engine: 'three',
  expand: (source, context) => assemble(rawPrefix(parametersOf(context), context), source, context),
  guesses: rawGuesses,
};
