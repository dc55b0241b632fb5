import { createHash } from 'node:crypto';
import { compile, preprocess } from '@tepui/compiler';
import type { Type } from '@tepui/glsl-ir';
import type { GlSource } from '../drivers/gl/context';
import { unwrap } from '../routes';

/** A member with such a name could not be told from a swizzle, and the name says nothing anyway. */
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;

function memberNames(type: Type): string[] {
  if (type.kind === 'array') return memberNames(type.element);
  if (type.kind !== 'struct') return [];
  return [
    ...(type.isBlock ? [type.name] : []),
    ...type.fields.flatMap((field) => [field.name, ...memberNames(field.type)]),
  ];
}

/** The same program, preprocessed, with meaningless names for its attributes, uniforms, blocks and their members. */
export function scrambleNames<Source extends GlSource>(program: Source): Source {
  const { api, extensions } = program;
  const names = new Set<string>();
  const functions = new Set<string>();
  for (const { stage, source } of program.shaders) {
    const { shader } = unwrap(compile(source, { stage, api, extensions }));
    for (const { name } of shader.functions) functions.add(name);
    for (const { name, type, mode, builtin } of shader.globals) {
      if (builtin || !(mode === 'uniform' || (mode === 'in' && stage === 'vertex'))) continue;
      for (const each of [name, ...memberNames(type)]) names.add(each);
    }
  }
  const rename = (word: string, offset: number, code: string): string => {
    // A uniform may share its name with a built-in function, as `distance` often does.
    const isBuiltinCall =
      /^\s*\(/.test(code.slice(offset + word.length, offset + word.length + 16)) && !functions.has(word);
    if (!names.has(word) || isBuiltinCall || SWIZZLE.test(word)) return word;
    return `n${createHash('sha256').update(word).digest('hex').slice(0, 10)}`;
  };
  const shaders = program.shaders.map(({ stage, source }) => {
    const { code } = unwrap(preprocess(source, { stage, api, extensions }));
    // Directives and layout qualifiers have words of their own.
    return { stage, source: code.replace(/^#.*|\blayout\s*\([^)]*\)|\w+/gm, rename) };
  });
  return { ...program, shaders };
}
