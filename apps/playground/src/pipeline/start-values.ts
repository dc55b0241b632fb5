/** GLSL ES has no initializers for uniforms, so a comment can stand in: `uniform vec2 size; // = vec2(4.0, 1e-3)`. */
import { compile, type ReflectedVariable } from '@tepui/compiler';
import { EDITED_STAGES, type Sources } from '../sources';

const COMMENTED = /\b(\w+)(?:\[\w*\])?[ \t]*(?:;[ \t]*\/[/*]|\/\*(?=[ \t]*=))[ \t]*(=?)([^;\r\n]{1,400})/g;

/** The compiler works it out, so that it means what it would in the shader. */
function evaluate(expression: string, type: string): number[] | undefined {
  const result = compile(`#version 460\nconst ${type} value = ${expression};`, { stage: 'fragment' });
  const value = result.ok ? result.shader.globals.find(({ name }) => name === 'value')?.initializer : undefined;
  return value?.kind === 'constant' ? value.values.map(Number) : undefined;
}

function valuesOf(text: string, { type, size }: ReflectedVariable): number[] | undefined {
  const asOne = (): number[] | undefined => evaluate(`${type}(${text})`, type);
  if (size === 1) return asOne();
  return (
    evaluate(`float[](${text})`, 'float[]') ??
    evaluate(`${type}[](${text})`, `${type}[]`) ??
    evaluate(text, `${type}[]`) ??
    asOne()
  );
}

/** By the names that `uniforms` have. */
export function readStartValues(sources: Sources, uniforms: readonly ReflectedVariable[]): Map<string, number[]> {
  const comments = new Map<string, string[]>();
  for (const stage of EDITED_STAGES)
    for (const [, name, equals, comment] of sources[stage].matchAll(COMMENTED)) {
      const whole = comment.split(/\*\/|\/\//)[0];
      // After an equals sign, words may follow the value.
      if (/^\s*(?:[-+.\d(]|true|false|\w+[[(])/.test(whole))
        comments.set(name, equals ? [whole, whole.replace(/[,\s]+(?!true|false)[a-z]{2,}(?![\w(]).*/i, '')] : [whole]);
    }
  return new Map(
    uniforms.flatMap((uniform) => {
      const texts = comments.get(uniform.name.replace(/.*\.|\[0\]$/g, '')) ?? [];
      const values = texts.reduce<number[] | undefined>((found, text) => found ?? valuesOf(text, uniform), undefined);
      return values ? [[uniform.name, values] as const] : [];
    }),
  );
}
