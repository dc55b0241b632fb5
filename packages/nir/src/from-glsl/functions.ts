import { holdsArray, type IrFunction, type Variable, VOID } from '@tepui/glsl-ir';
import { Builder } from '../ir/builder';
import { createNirFunction, createNirVariable, createParam, filledConst } from '../ir/create';
import type { NirFunction, NirShader, Param, VariablePlace } from '../ir/nir';
import type { LaterTranslations, Translation } from './context';
import { translateExpression } from './expressions';
import { isQualifiedHandle } from './handles';
import { translateStatements } from './statements';
import { zeroOutParameters } from './zero-out-parameters';

function declareParameter({ name, type, direction, precision, qualifiers, pos }: Variable): Param | VariablePlace {
  if (direction === 'in' && !type.hasOpaque && !isQualifiedHandle({ type, qualifiers }))
    return createParam(name, type, precision);
  const reference = createNirVariable(name, type, 'parameter', precision, pos);
  reference.direction = direction;
  reference.qualifiers = qualifiers;
  return reference.place;
}

/** Translates a function whose callees, other than built-ins' bodies, have been translated already. */
export function translateFunction(cx: Translation, source: IrFunction, prologue?: () => void): NirFunction {
  const fn = createNirFunction(source.name, source.returnType, source.parameters.map(declareParameter), source.pos);
  fn.returnPrecision = source.returnPrecision;
  if (source.inlining) fn.inlining = source.inlining;
  cx.functions.set(source, fn);
  const b = cx.builder;
  const outer = { fn: b.fn, block: b.block, pos: b.pos };
  const { loopDepth } = cx;
  b.fn = fn;
  b.block = fn.body;
  cx.loopDepth = 0;
  // A built-in's body has no positions, and keeps that of its first call.
  if (source.pos >= 0) b.pos = source.pos;
  for (const [i, parameter] of source.parameters.entries()) {
    const operand = fn.params[i];
    // An array is copied once here rather than at each dynamic index.
    if (operand.op === 'param' && (parameter.written || holdsArray(parameter.type))) {
      const local = b.local(parameter.name, parameter.type, parameter.precision);
      local.qualifiers = parameter.qualifiers;
      b.store(local.place, operand);
      cx.variables.set(parameter, local.place);
    } else {
      cx.variables.set(parameter, operand);
    }
  }
  prologue?.();
  translateStatements(cx, source.body ?? []);
  if (!b.terminated) b.jump('return', fn.returnType.kind === 'void' ? [] : [filledConst(fn.returnType, 0)]);
  if (cx.shader.language.es) zeroOutParameters(fn);
  Object.assign(b, outer);
  cx.loopDepth = loopDepth;
  cx.shader.functions.push(fn);
  return fn;
}

export function startTranslation(
  shader: NirShader,
  subroutines: Translation['subroutines'] = new Map(),
  later?: LaterTranslations,
): Translation {
  const cx: Translation = {
    shader,
    builder: new Builder(createNirFunction('', VOID, [])),
    variables: new Map(),
    functions: new Map(),
    tables: new Map(),
    referents: new Map(),
    subroutines,
    later,
    loopDepth: 0,
    writes: 0,
    value: (expression) => translateExpression(cx, expression),
    statements: (statements) => translateStatements(cx, statements),
    function: (source) => cx.functions.get(source) ?? translateFunction(cx, source),
  };
  return cx;
}
