/** WGSL has no arrays of textures, samplers or buffers. Each element becomes a variable, and a dynamic index a `switch`. */
import { times } from '@tepui/base';
import {
  type Builder,
  type Case,
  copyVariable,
  createPhi,
  isPlace,
  type NirVariable,
  pathOf,
  retypeVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { followSteps } from '../../legalize/rewrite-places';
import { type Module, refuse } from '../module';

type Elements = ReadonlyMap<NirVariable, readonly NirVariable[]>;

/** Also fills `module.resources`, for the variables that are no arrays. */
function splitVariables({ shader, context, resources }: Module): Elements {
  const elements = new Map<NirVariable, NirVariable[]>();
  shader.globals = shader.globals.flatMap((variable) => {
    const resource = context.resources.get(variable);
    const { type, name, pos } = variable;
    if (!resource) return variable;
    if (type.kind !== 'array') {
      resources.set(variable, resource);
      return variable;
    }
    if (type.length === 0)
      refuse(context, 'unsupported-unsized-binding-array', `WebGPU needs to know the length of '${name}'`, pos);
    const parts = times(type.length, (i) => {
      const part = copyVariable(variable);
      part.name = `${name}_${i}`;
      retypeVariable(part, type.element);
      const { buffers, textures, samplers } = resource;
      resources.set(part, {
        buffers: buffers.slice(i, i + 1),
        textures: textures.slice(i, i + 1),
        samplers: samplers.slice(i, i + 1),
      });
      return part;
    });
    elements.set(variable, parts);
    return parts;
  });
  return elements;
}

/** The first place among the operands, or those of a `combine` there, that lies in one of the arrays. */
function findArrayPlace(args: readonly Value[], elements: Elements): Value | undefined {
  for (const arg of args) {
    const found = arg.op === 'combine' ? findArrayPlace(arg.args, elements) : isPlace(arg) && arg;
    if (found && elements.has(rootVariable(found))) return found;
  }
  return undefined;
}

function expand(b: Builder, instruction: Value, args: Value[], elements: Elements): Value {
  const place = findArrayPlace(args, elements);
  if (!place) return b.copy(instruction, args);
  const parts = elements.get(rootVariable(place)) ?? [];
  const [first, ...steps] = pathOf(place);
  const onPart = (part: NirVariable): Value => {
    const moved = followSteps(b, part.place, steps);
    const substitute = (arg: Value): Value =>
      arg === place ? moved : arg.op === 'combine' ? b.copy(arg, arg.args.map(substitute)) : arg;
    return expand(b, instruction, args.map(substitute), elements);
  };
  const index = first.args[1];
  if (index.op === 'const' || parts.length === 1)
    return onPart((index.op === 'const' && parts[Number(index.data[0])]) || parts[0]);
  const hasResult = instruction.type.kind !== 'void';
  const cases = parts.map((part, i): Case => {
    const isDefault = i === parts.length - 1;
    const body = b.nested('break', () => {
      const result = onPart(part);
      return hasResult ? result : undefined;
    });
    return { labels: isDefault ? [] : [i], isDefault, body };
  });
  const result = createPhi(instruction.type);
  b.switch(index, cases, hasResult ? [result] : []);
  return result;
}

export function lowerBindingArrays(module: Module): void {
  const elements = splitVariables(module);
  if (elements.size === 0) return;
  rewriteShader(module.shader, (instruction, b) => {
    if (!findArrayPlace(instruction.args, elements)) return undefined;
    // The steps to a place are taken again at each use, from the right element.
    if (isPlace(instruction) || instruction.op === 'combine') return null;
    return expand(b, instruction, instruction.args, elements);
  });
}
