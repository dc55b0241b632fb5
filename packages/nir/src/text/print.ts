import {
  NO_QUALIFIERS,
  type Precision,
  type Qualifiers,
  SCALARS,
  type Scalar,
  type StructType,
  type Type,
  VOID,
  withoutArrays,
} from '@tepui/glsl-ir';
import { createNirVariable } from '../ir/create';
import type { Block, Const, Control, NirFunction, NirShader, NirVariable, Value } from '../ir/nir';
import { isControl } from '../ir/query';

/** The facts about a variable that its line lists where they differ from a new variable's. */
export const VARIABLE_FACTS = [
  'direction',
  'builtin',
  'isConst',
  'location',
  'component',
  'numPackedComponents',
  'index',
  'binding',
  'memberLocations',
  'feedback',
] as const;

/** Hands out `name`, `name.1` and so on, or numbers for what has no name. */
class Names<T> {
  private readonly given = new Map<T, string>();
  private readonly counts = new Map<string, number>();

  of(item: T, wanted: string): string {
    let name = this.given.get(item);
    if (name !== undefined) return name;
    const base = wanted.replace(/\W+/g, '_').replace(/^\d/, '_$&');
    const count = this.counts.get(base) ?? 0;
    this.counts.set(base, count + 1);
    name = base === '' ? `${count}` : count === 0 ? base : `${base}.${count}`;
    this.given.set(item, name);
    return name;
  }
}

function differences<T extends object>(actual: T, usual: T, keys: readonly (keyof T & string)[]): string[] {
  const text = (item: T, key: keyof T): string => JSON.stringify(item[key]);
  return keys.filter((key) => text(actual, key) !== text(usual, key)).map((key) => `${key}=${text(actual, key)}`);
}

function qualifierFacts(qualifiers: Qualifiers): string[] {
  const keys = Object.keys(NO_QUALIFIERS) as (keyof Qualifiers)[];
  return differences(qualifiers, NO_QUALIFIERS, keys).map((fact) => `declared.${fact}`);
}

const facts = (list: readonly string[]): string => (list.length === 0 ? '' : ` <${list.join(' ')}>`);
const number = (value: Scalar): string => (Object.is(value, -0) ? '-0' : `${value}`);

class Printer {
  private readonly structLines: string[] = [];
  private readonly lines: string[] = [];
  private readonly structs = new Names<StructType>();
  private readonly declaredStructs = new Set<StructType>();
  private readonly variables = new Names<NirVariable>();
  private readonly functions = new Names<NirFunction>();
  private values = new Names<Value>();

  shader(shader: NirShader): string {
    const { api, version, es, compatibility, extensions } = shader.language;
    const header = {
      name: shader.info.name || undefined,
      compatibility: compatibility || undefined,
      extensions: extensions.size > 0 ? [...extensions.keys()] : undefined,
      ...shader.layout,
    };
    const known = Object.entries(header).filter(([, value]) => value !== undefined);
    const first = `shader ${shader.stage} ${api} ${version}${es ? ' es' : ''}${facts(known.map(([key, value]) => `${key}=${JSON.stringify(value)}`))}`;
    for (const variable of shader.globals) this.variable(variable, '');
    for (const fn of shader.functions) this.function(fn);
    return `${[first, ...this.structLines, ...this.lines].join('\n')}\n`;
  }

  private type(type: Type, precision: Precision = 'none'): string {
    const base = withoutArrays(type);
    const name = base.kind === 'struct' ? this.struct(base) : base.name;
    return `${precision === 'none' ? '' : `${precision} `}${name}${type.name.slice(base.name.length)}`;
  }

  private struct(type: StructType): string {
    const name = this.structs.of(type, type.name || '_');
    if (this.declaredStructs.has(type)) return name;
    this.declaredStructs.add(type);
    const fields = type.fields.map(
      (field) => `${field.name}: ${this.type(field.type, field.precision)}${facts(qualifierFacts(field.qualifiers))}`,
    );
    this.structLines.push(`${type.isBlock ? 'block' : 'struct'} ${name} { ${fields.join(', ')} }`);
    return name;
  }

  private constant({ type, data }: Const): string {
    const text = number(data[0]);
    if (type.kind === 'scalar' && Number.isFinite(data[0]) && SCALARS[type.scalar].width === 32) {
      const { kind, suffix } = SCALARS[type.scalar];
      if (kind === 'float') return /[.e]/.test(text) ? text : `${text}.0`;
      return kind === 'bool' ? `${data[0] !== 0}` : text + suffix;
    }
    return `${this.type(type)}(${data.map(number).join(', ')})`;
  }

  private operand(value: Value): string {
    if (value.op === 'const') return this.constant(value);
    return value.op === 'variable'
      ? `$${this.variables.of(value.data, value.data.name)}`
      : `%${this.values.of(value, value.name)}`;
  }

  private definition(value: Value): string {
    if (value.op !== 'variable') return `${this.operand(value)}: ${this.type(value.type, value.precision)}`;
    const variable = value.data;
    const list = [
      ...differences(variable, createNirVariable('', VOID, 'local'), VARIABLE_FACTS),
      ...qualifierFacts(variable.qualifiers),
    ];
    return `${this.operand(value)}: ${this.type(variable.type, variable.precision)}${facts(list)}`;
  }

  private definitions(values: readonly Value[]): string {
    return `(${values.map((value) => this.definition(value)).join(', ')})`;
  }

  private variable(variable: NirVariable, indent: string): void {
    const line = `${indent}${variable.mode} ${this.definition(variable.place)}`;
    if (!variable.derivation) {
      this.lines.push(variable.initializer ? `${line} = ${this.constant(variable.initializer)}` : line);
      return;
    }
    this.values = new Names();
    this.block(`${line} = {`, variable.derivation, indent);
    this.lines.push(`${indent}}`);
  }

  private function(fn: NirFunction): void {
    this.values = new Names();
    this.lines.push(
      `function @${this.functions.of(fn, fn.name)}${this.definitions(fn.params)}: ${this.type(fn.returnType, fn.returnPrecision)} {`,
    );
    for (const local of fn.locals) this.variable(local, '  ');
    for (const instruction of fn.body) this.instruction(instruction, '  ');
    this.lines.push('}');
  }

  private block(opening: string, block: Block, indent: string): void {
    this.lines.push(opening);
    for (const instruction of block) this.instruction(instruction, `${indent}  `);
  }

  private detail(instruction: Value): string {
    switch (instruction.op) {
      case 'field':
      case 'extract':
      case 'target':
        return `[${instruction.data}]`;
      case 'swizzle':
      case 'store':
        return instruction.data ? `[${instruction.data.map((i) => 'xyzw'[i]).join('')}]` : '';
      case 'texture': {
        const { action, projective, roles } = instruction.data;
        return `[${[action, ...(projective ? ['projective'] : []), ...roles].join(' ')}]`;
      }
      case 'intrinsic':
        return `[${instruction.data.name}]`;
      case 'call':
        return `[@${this.functions.of(instruction.data, instruction.data.name)}]`;
      default:
        return '';
    }
  }

  private instruction(instruction: Value, indent: string): void {
    const operands = instruction.args.map((arg) => this.operand(arg)).join(', ');
    if (isControl(instruction)) {
      this.control(instruction, operands, indent);
      return;
    }
    const result = instruction.type.kind === 'void' ? '' : `${this.definition(instruction)} = `;
    this.lines.push(
      `${indent}${result}${instruction.exact ? 'exact ' : ''}${instruction.op}${this.detail(instruction)}(${operands})`,
    );
  }

  private control(control: Control, operands: string, indent: string): void {
    const { results } = control.data;
    const start = `${indent}${results.length > 0 ? `${this.definitions(results)} = ` : ''}${control.op}(${operands})`;
    if (control.op === 'if') {
      this.block(`${start} {`, control.data.whenTrue, indent);
      this.block(`${indent}} else {`, control.data.whenFalse, indent);
    } else if (control.op === 'loop') {
      this.block(`${start} test ${this.definitions(control.data.params)} {`, control.data.test, indent);
      this.block(`${indent}} body {`, control.data.body, indent);
      this.block(`${indent}} step ${this.definitions(control.data.stepParams)} {`, control.data.step, indent);
    } else {
      for (const [i, { labels, isDefault, body }] of control.data.cases.entries()) {
        this.block(
          `${i === 0 ? start : `${indent}}`} case ${[...labels, ...(isDefault ? ['default'] : [])].join(', ')} {`,
          body,
          indent,
        );
      }
    }
    this.lines.push(`${indent}}`);
  }
}

/** NIR's text form, which `@tepui/nir/text` reads back. */
export function printShader(shader: NirShader): string {
  return new Printer().shader(shader);
}
