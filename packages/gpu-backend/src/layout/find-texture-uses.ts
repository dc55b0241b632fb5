import { forEachInstruction, isPlace, type NirShader, type NirVariable, rootVariable, type Value } from '@tepui/nir';

/** The globals and parameters that are opaque operands of such an instruction, directly or through calls. */
function findOperandsOf(shader: NirShader, isUse: (instruction: Value) => boolean): Set<NirVariable> {
  const found = new Set<NirVariable>();
  if (!shader.globals.some((variable) => variable.type.hasOpaque)) return found;
  const add = (arg: Value): void => {
    if (isPlace(arg)) found.add(rootVariable(arg));
  };
  // Callees come first, so what is known of their parameters is complete at each call.
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, (instruction) => {
      if (isUse(instruction)) instruction.args.forEach(add);
      else if (instruction.op === 'call') {
        instruction.data.params.forEach((param, index) => {
          if (param.op === 'variable' && found.has(param.data)) add(instruction.args[index]);
        });
      }
    });
  }
  return found;
}

/** In Vulkan GLSL it is the constructor, `sampler2DShadow(t, s)`, that makes a texture and a sampler compare. */
export function findComparedResources(shader: NirShader): Set<NirVariable> {
  if (shader.language.api !== 'vulkan') return new Set();
  return findOperandsOf(
    shader,
    (value) => value.op === 'combine' && value.type.kind === 'sampler' && value.type.shadow,
  );
}

/** The others are only fetched from or asked their size, which takes no sampler. */
export function findSampledResources(shader: NirShader): Set<NirVariable> {
  return findOperandsOf(shader, (use) => use.op === 'texture' && /^(sample|gather)$/.test(use.data.action));
}
