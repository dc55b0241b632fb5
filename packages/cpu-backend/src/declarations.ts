/** The TypeScript declarations of a module. */
import { times } from '@tepui/base';
import { inputsOf, outputsOf, overloadRank } from './runtime/library';
import type { ExportPlan, Port, Shape } from './runtime/manifest';

const TYPED_ARRAYS = { float: 'Float32Array', double: 'Float64Array', int: 'Int32Array', uint: 'Uint32Array' };

function membersOf(ports: readonly Port[], typeOf: (shape: Shape) => string): string {
  return `{ ${ports.map(({ name, shape }) => `${JSON.stringify(name)}: ${typeOf(shape)}`).join('; ')} }`;
}

function resultType(shape: Shape): string {
  if (shape.kind === 'struct') return membersOf(shape.fields, resultType);
  if (shape.kind === 'array') return `${resultType(shape.element)}[]`;
  if (shape.kind !== 'numeric') return 'object';
  const scalar = shape.scalar === 'bool' ? 'boolean' : 'number';
  return shape.size === 1 ? scalar : `[${times(shape.size, () => scalar).join(', ')}]`;
}

/** Tuples, so that the length of a vector chooses an overload. */
function argumentType(shape: Shape): string {
  if (shape.kind === 'struct') return membersOf(shape.fields, argumentType);
  if (shape.kind === 'array') return `ArrayLike<${argumentType(shape.element)}>`;
  if (shape.kind !== 'numeric') return shape.kind === 'texture' ? '$.Texture' : '$.Sampler';
  if (shape.size === 1) return resultType(shape);
  return `readonly ${resultType(shape)}${shape.scalar === 'bool' ? '' : ` | ${TYPED_ARRAYS[shape.scalar]}`}`;
}

/** A parameter's name can be a keyword of JavaScript, so each gets a `$`. */
function parameterName(name: string, index: number): string {
  return /^[A-Za-z_]\w*$/.test(name) ? `$${name}` : `$${index}`;
}

function signatureOf(plan: ExportPlan): string {
  const parameters = inputsOf(plan).map(({ name, shape }, i) => `${parameterName(name, i)}: ${argumentType(shape)}`);
  const outputs = outputsOf(plan);
  const own = plan.result ? [plan.result] : [];
  const returned =
    outputs.length > 0 ? membersOf([...own, ...outputs], resultType) : plan.result && resultType(plan.result.shape);
  return `(${parameters.join(', ')}): ${returned ?? 'void'}`;
}

/** The type of a function with these overloads. */
export function functionType(overloads: readonly ExportPlan[]): string {
  const ranked = overloads.toSorted((a, b) => overloadRank(a) - overloadRank(b));
  return `{\n${ranked.map((plan) => `  ${signatureOf(plan)};\n`).join('')}}`;
}
