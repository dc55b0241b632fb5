import { expect } from 'vitest';
import type { NirShader } from '../ir/nir';
import { validateShader } from '../ir/validate';
import type { Pass } from '../optimize';
import { parseShader } from '../text';
import { printShader } from '../text/print';

/** Reads NIR text. A bare list of instructions becomes `main`, with a few globals to use. */
function nir(text: string): NirShader {
  const globals =
    'uniform $a: float uniform $b: float uniform $n: int uniform $c: bool uniform $v: vec4 out $o: float out $w: vec4';
  const functions = text.includes('function @main') ? text : `function @main(): void { ${text} return() }`;
  const result = parseShader(text.startsWith('shader') ? text : `shader fragment gl 450 ${globals} ${functions}`);
  if (!result.ok) throw new Error(result.diagnostics.map((diagnostic) => diagnostic.message).join('\n'));
  return result.shader;
}

/** Names are hints that passes move about, so the comparison numbers every value. */
function withoutNames(shader: NirShader): string {
  const numbers = new Map<string, number>();
  return printShader(shader).replace(/%[\w.]+|^function/gm, (name) => {
    if (name === 'function') numbers.clear();
    else if (!numbers.has(name)) numbers.set(name, numbers.size);
    return name === 'function' ? name : `%${numbers.get(name)}`;
  });
}

/** Without `after`, the pass must leave the code as it is and say so. */
export function expectPass(pass: Pass, before: string, after?: string): void {
  const shader = nir(before);
  const changed = pass(shader);
  expect(validateShader(shader)).toEqual([]);
  expect(withoutNames(shader)).toBe(withoutNames(nir(after ?? before)));
  expect(changed).toBe(after !== undefined);
}
