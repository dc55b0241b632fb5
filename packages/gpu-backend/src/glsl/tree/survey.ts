import { getOrMake } from '@tepui/base';
import {
  constantsNamedBy,
  isHandle,
  isPayload,
  type Precision,
  type ReferenceType,
  type StructType,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import {
  type Const,
  forEachInstruction,
  type NirFunction,
  type NirShader,
  type NirVariable,
  type Value,
} from '@tepui/nir';
import type { Statement } from '../../text/statement';
import { forEachRoot, forEachStatement } from './walk';

export type Global = NirVariable | NirFunction;

/** What a stage's text refers to, which must be known before anything is named. */
export interface Survey {
  /** How often each global variable and function is named. */
  readonly references: Map<Global, number>;
  readonly globalsOf: Map<NirFunction, Set<Global>>;
  /** Each after those inside it. Blocks are not among them. */
  readonly structs: Set<StructType>;
  /** The types of buffer reference. */
  readonly referenceTypes: Set<ReferenceType>;
  /** The specialisation constants that are parameters of cooperative matrices, by name. */
  readonly typeParameters: Set<string>;
  /** Each use of a constant that the author named. */
  readonly constants: Const[];
  readonly opcodes: Set<string>;
  /** The type and precision of everything declared. */
  readonly declarations: { type: Type; precision: Precision }[];
}

interface Surveyed {
  readonly source: NirFunction;
  readonly parameters: readonly NirVariable[];
  readonly body: readonly Statement[];
}

/** Whether it is a part of the interface even if no code uses it. */
function isPromised({ mode, builtin, feedback }: NirVariable, { stage }: NirShader): boolean {
  if (feedback.length > 0 || mode === 'spec-constant' || isPayload(mode)) return true;
  return !builtin && (mode === 'out' || (mode === 'in' && stage !== 'vertex'));
}

function withMissing(globals: readonly NirVariable[], idle: readonly NirVariable[]): NirVariable[] {
  const declared = new Map<string, NirVariable>();
  for (const variable of [...globals, ...idle])
    getOrMake(declared, `${variable.mode} ${variable.type.name} ${variable.name}`, () => variable);
  const missing = new Set(declared.values());
  return [...globals, ...idle.filter((variable) => missing.has(variable))];
}

/** Also drops the globals that nothing needs, and adds the `idle` ones that are missing. */
export function surveyStage(shader: NirShader, functions: readonly Surveyed[], idle: readonly NirVariable[]): Survey {
  const survey: Survey = {
    references: new Map(),
    globalsOf: new Map(),
    structs: new Set(),
    referenceTypes: new Set(),
    typeParameters: new Set(),
    constants: [],
    opcodes: new Set(),
    declarations: [],
  };
  const { references, structs } = survey;
  let used = new Set<Global>();
  const addType = (type: Type): void => {
    const base = withoutArrays(type);
    if (base.kind === 'reference') survey.referenceTypes.add(base);
    if (base.kind === 'cooperative-matrix') for (const name of constantsNamedBy(base)) survey.typeParameters.add(name);
    if (base.kind !== 'struct' || structs.has(base) || isHandle(base) || base.name.startsWith('gl_')) return;
    for (const field of base.fields) declare(field);
    if (!base.isBlock) structs.add(base);
  };
  const declare = (declaration: { type: Type; precision: Precision }): void => {
    survey.declarations.push(declaration);
    addType(declaration.type);
  };
  const refer = (global: Global): void => {
    references.set(global, (references.get(global) ?? 0) + 1);
    used.add(global);
  };
  const visit = (value: Value): void => {
    if (value.op === 'variable') {
      if (value.data.mode !== 'local' && value.data.mode !== 'parameter') refer(value.data);
    } else if (value.op === 'call') refer(value.data);
    else if (value.op === 'const' || value.op === 'construct' || value.op === 'reinterpret') {
      addType(value.type);
      if (value.op === 'const' && value.name !== '') survey.constants.push(value);
    } else if (value.info.typing === 'builtin') survey.opcodes.add(value.op);
    else if (value.op === 'intrinsic') survey.opcodes.add(value.data.name);
    for (const arg of value.args) visit(arg);
  };
  for (const { source, parameters, body } of functions) {
    used = new Set();
    survey.globalsOf.set(source, used);
    declare({ type: source.returnType, precision: source.returnPrecision });
    parameters.forEach(declare);
    forEachStatement(body, (statement) => {
      if (statement.kind === 'declare') declare(statement.variable);
      forEachRoot(statement, visit);
    });
  }
  shader.globals = shader.globals.filter((variable) => references.has(variable) || isPromised(variable, shader));
  if (idle.length > 0) shader.globals = withMissing(shader.globals, idle);
  for (const variable of shader.globals) {
    if (!variable.builtin) declare(variable);
    if (variable.derivation) forEachInstruction(variable.derivation, ({ type }) => addType(type));
  }
  // The set grows as it is walked, which keeps a block that refers to itself from looping.
  for (const { referent } of survey.referenceTypes) if (referent) addType(referent.block);
  return survey;
}
