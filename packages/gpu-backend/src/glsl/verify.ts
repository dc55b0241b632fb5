import { builtinLibrary } from '@tepui/builtins';
import { checkWith } from '@tepui/glsl-ir/internal';
import { createReporter, parseWith } from '@tepui/glsl-parser/internal';
import { mainOf } from '@tepui/nir';
import type { InterfaceNames } from './names/interface-names';
import type { ShapedStage } from './shape-stage';

/**
 * The writers report what they know a version to lack. The versions also differ in very many small rules, such as which
 * images need a format, so retargeted code is compiled again, and whatever that finds is reported too.
 */
export function verifyRetargeted(code: string, { shader, target }: ShapedStage, names: InterfaceNames): void {
  const { stage, api } = target.language;
  const options = { stage, api, limits: { diagnostics: 1 } };
  const reporter = createReporter(options);
  const { diagnostics } = reporter.guard(() => {
    const parsed = parseWith(code, options, reporter);
    return parsed && checkWith(parsed, { builtins: builtinLibrary }, reporter);
  });
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (!fault) return;
  if (fault.code === 'internal-error') throw new Error(fault.message);
  const word = /'(\w+)'/.exec(fault.message)?.[1];
  const pos = word && shader.globals.find((variable) => names.variables.get(variable) === word)?.pos;
  target.refuse(pos ? 'this declaration' : 'this shader', pos || mainOf(shader).pos, fault.message);
}
