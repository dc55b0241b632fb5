import type { Position } from '@tepui/base';
import { BOOL, type Statement, type SwitchCase, VOID } from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import { readLocal } from './declarations';
import type { Decoder } from './decoder';
import { readExpression, readOptionalExpression } from './expressions';
import { expectType, isInteger } from './typing';

/** What `break` and `continue` would leave. */
type Enclosure = 'function' | 'switch' | 'loop';

function readDeclare(reader: Decoder, pos: Position): Statement {
  const variable = readLocal(reader, 'local');
  reader.locals.push(variable);
  const value = readOptionalExpression(reader);
  if (value) expectType(value, variable.type);
  if (variable.isConst && value?.kind === 'constant') variable.initializer = value;
  return { kind: 'declare', variable, value, pos };
}

function readSwitch(reader: Decoder, pos: Position, enclosure: Enclosure): Statement {
  const selector = readExpression(reader);
  const { type } = selector;
  if (!isInteger(type) || type.kind !== 'scalar') invalid(`a switch is on a '${type.name}'`);
  const seen = new Set<number | 'default'>();
  const see = (label: number | 'default'): void => {
    const fits = label === 'default' || label === (type.scalar === 'int' ? label | 0 : label >>> 0);
    if (seen.has(label) || !fits) invalid(`a switch cannot have the label ${label}`);
    seen.add(label);
  };
  const cases = reader.list((): SwitchCase => {
    const isDefault = reader.flag();
    const labels = reader.list(() => reader.int());
    if (isDefault) see('default');
    else if (labels.length === 0) invalid('a case has no label');
    labels.forEach(see);
    return { labels, isDefault, body: readStatements(reader, enclosure === 'loop' ? 'loop' : 'switch') };
  });
  return { kind: 'switch', selector, cases, pos };
}

function readStatement(reader: Decoder, enclosure: Enclosure): Statement {
  const kind = reader.pick(reader.statements, reader.byte(), 'kind of statement');
  const pos = reader.position();
  switch (kind) {
    case 'declare':
      return readDeclare(reader, pos);
    case 'evaluate':
      return { kind, expression: readExpression(reader), pos };
    case 'if': {
      const condition = expectType(readExpression(reader), BOOL);
      const whenTrue = readStatements(reader, enclosure);
      return { kind, condition, whenTrue, whenFalse: readStatements(reader, enclosure), pos };
    }
    case 'loop': {
      const testFirst = reader.flag();
      const condition = readOptionalExpression(reader);
      if (condition) expectType(condition, BOOL);
      const step = readOptionalExpression(reader);
      return { kind, condition, testFirst, step, body: readStatements(reader, 'loop'), pos };
    }
    case 'switch':
      return readSwitch(reader, pos, enclosure);
    case 'return': {
      const value = readOptionalExpression(reader);
      if (value) expectType(value, reader.returnType);
      else if (reader.returnType !== VOID) invalid('a function returns without its value');
      return { kind, value, pos };
    }
    case 'break':
    case 'continue':
      if (kind === 'break' ? enclosure === 'function' : enclosure !== 'loop') invalid(`'${kind}' has nothing to leave`);
      return { kind, pos };
    case 'discard':
    case 'demote':
      if (reader.scope.language.stage !== 'fragment') invalid(`'${kind}' is outside the fragment stage`);
      return { kind, pos };
  }
}

export function readStatements(reader: Decoder, enclosure: Enclosure): Statement[] {
  const statements: Statement[] = [];
  reader.enter();
  for (let left = reader.count(); left > 0; left--) statements.push(readStatement(reader, enclosure));
  reader.leave();
  return statements;
}
