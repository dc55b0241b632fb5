import { type NumericType, numericType } from '@tepui/glsl-ir';
import type { Builder } from './builder';
import { createConst } from './create';
import type { Value } from './nir';

/** Some components of one value. A scalar has the single component 0. */
export interface Run {
  source: Value;
  components: number[];
}

export function isSplat(value: Value): boolean {
  return (
    value.op === 'construct' &&
    value.type.kind === 'vector' &&
    value.args.length === 1 &&
    value.args[0].type.kind === 'scalar'
  );
}

export function isWhole({ source, components }: Run): boolean {
  return components.length === source.type.components && components.every((component, i) => component === i);
}

export function appendRun(runs: Run[], source: Value, component: number): void {
  const last = runs.at(-1);
  if (last?.source === source && source.type.kind === 'vector') last.components.push(component);
  else runs.push({ source, components: [component] });
}

/** Appends one component of `vector`, traced through swizzles and constructors to the value that computes it. */
export function traceComponent(runs: Run[], vector: Value, index: number): void {
  let source = vector;
  let component = index;
  while (source.op === 'swizzle' || source.op === 'construct') {
    if (source.op === 'swizzle') {
      component = source.data[component];
      source = source.args[0];
    } else if (isSplat(source)) {
      component = 0;
      source = source.args[0];
    } else {
      let part = 0;
      while (component >= source.args[part].type.components) component -= source.args[part++].type.components;
      source = source.args[part];
    }
  }
  appendRun(runs, source, component);
}

function buildRun(b: Builder, type: NumericType, run: Run): Value {
  const { source, components } = run;
  if (isWhole(run)) return source;
  if (source.op !== 'const') return b.swizzle(source, components);
  return createConst(
    numericType(type.scalar, components.length),
    components.map((i) => source.data[i]),
  );
}

/** The scalar or vector made of these runs, in as few instructions as they allow. */
export function buildVector(b: Builder, type: NumericType, runs: readonly Run[]): Value {
  const { source } = runs[0];
  if (source.type.kind === 'scalar' && runs.every((run) => run.source === source)) return b.splat(source, type.rows);
  return b.construct(
    type,
    runs.map((run) => buildRun(b, type, run)),
  );
}

/** `vector` with the given components taken from `value`. */
export function insertComponents(
  b: Builder,
  type: NumericType,
  vector: Value,
  value: Value,
  components: readonly number[],
): Value {
  const runs: Run[] = [];
  for (let i = 0; i < type.rows; i++) {
    const from = components.indexOf(i);
    if (from < 0) traceComponent(runs, vector, i);
    else traceComponent(runs, value, from);
  }
  return buildVector(b, type, runs);
}
