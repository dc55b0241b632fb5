/**
 * A struct with a sampler in it is passed by reference, since no variable can hold a sampler. Its other members are still
 * the callee's to write. So each such parameter gets a second one, passed by value, which holds those members.
 */
import { getOrMake } from '@tepui/base';
import { arrayOf, childCount, structOf, type Type } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import { createParam } from '../ir/create';
import type { Call, NirFunction, NirShader, Value } from '../ir/nir';
import { prependTo, rewriteShader } from '../ir/rewrite';

/** Whether it has both opaque parts and others. */
export function isMixed(type: Type): boolean {
  if (type.kind === 'array') return isMixed(type.element);
  return type.kind === 'struct' && type.hasOpaque && type.fields.some((field) => hasData(field.type));
}

function hasData(type: Type): boolean {
  return !type.hasOpaque || isMixed(type);
}

class Copying {
  private readonly types = new Map<Type, Type>();
  /** For each place in a mixed parameter, the same place in its copy. */
  private readonly copies = new Map<Value, Value>();

  /** The type without its opaque parts. */
  private dataOf(type: Type): Type {
    if (type.kind === 'array' && type.hasOpaque) return arrayOf(this.dataOf(type.element), type.length);
    if (type.kind !== 'struct' || !type.hasOpaque) return type;
    return getOrMake(this.types, type, () => {
      const fields = type.fields.filter((field) => hasData(field.type));
      return structOf(
        `${type.name}Data`,
        fields.map((field) => ({ ...field, type: this.dataOf(field.type) })),
        type.pos,
      );
    });
  }

  addParameters(fn: NirFunction): void {
    for (const reference of fn.params.filter(({ type }) => isMixed(type))) {
      const name = reference.op === 'variable' ? reference.data.name : '';
      const param = createParam(name, this.dataOf(reference.type));
      fn.params.push(param);
      prependTo(fn, (b) => {
        const { place } = b.local(name, param.type);
        b.store(place, param);
        this.copies.set(reference, place);
      });
    }
  }

  /** Leads a step through a parameter to the copy, once nothing opaque is left below it. */
  follow(step: Value, b: Builder): Value | undefined {
    const parent = this.copies.get(step.args[0]);
    if (!parent || !hasData(step.type)) return undefined;
    const place =
      step.op === 'field' ? b.field(parent, dataIndex(step.args[0].type, step.data)) : b.follow(parent, step);
    if (!step.type.hasOpaque) return place;
    this.copies.set(step, place);
    return undefined;
  }

  addArguments(call: Call, b: Builder): void {
    for (const arg of call.args.filter(({ type }) => isMixed(type))) {
      let place = this.copies.get(arg);
      if (!place) {
        place = b.local('', this.dataOf(arg.type)).place;
        copyData(b, place, arg);
      }
      call.args.push(b.load(place));
    }
  }
}

/** Where a member or an element is once the opaque members are gone. */
function dataIndex(parent: Type, index: number): number {
  return parent.kind === 'struct' ? parent.fields.slice(0, index).filter(({ type }) => hasData(type)).length : index;
}

function copyData(b: Builder, to: Value, from: Value): void {
  const { type } = from;
  if (!type.hasOpaque) {
    b.store(to, b.load(from));
    return;
  }
  for (let i = 0; i < childCount(type); i++)
    if (type.kind !== 'struct' || hasData(type.fields[i].type))
      copyData(b, b.child(to, dataIndex(type, i)), b.child(from, i));
}

export function copyResourceParameters(shader: NirShader): void {
  const copying = new Copying();
  for (const fn of shader.functions) copying.addParameters(fn);
  rewriteShader(shader, (instruction, b) => {
    if (instruction.op === 'call') copying.addArguments(instruction, b);
    return instruction.op === 'field' || instruction.op === 'element' ? copying.follow(instruction, b) : undefined;
  });
}
