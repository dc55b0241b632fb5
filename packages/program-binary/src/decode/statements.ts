import type { Position } from '@tepui/base';
import {
  BOOL,
  CONTROL_HINTS,
  type ControlHint,
  type Enclosure,
  irRules,
  isControlHint,
  type Statement,
  type SwitchCase,
  settleHints,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import { STATEMENT_HINTS } from '../format/codes';
import { readLocal } from './declarations';
import type { Decoder } from './decoder';
import { readExpression, readOptionalExpression } from './expressions';

function readDeclare(reader: Decoder, pos: Position): Statement {
  const variable = readLocal(reader, 'local');
  reader.locals.push(variable);
  const value = readOptionalExpression(reader);
  if (value) irRules.expectType(value, variable.type);
  if (variable.isConst && value?.kind === 'constant') variable.initializer = value;
  return { kind: 'declare', variable, value, pos };
}

function readSwitch(reader: Decoder, pos: Position, enclosure: Enclosure): Statement {
  const selector = readExpression(reader);
  const cases = reader.list((): SwitchCase => {
    const isDefault = reader.flag();
    const labels = reader.list(() => reader.int());
    return { labels, isDefault, body: readStatements(reader, enclosure === 'loop' ? 'loop' : 'switch') };
  });
  irRules.checkSwitch(selector, cases);
  return { kind: 'switch', selector, cases, pos };
}

function readHinted(reader: Decoder, enclosure: Enclosure): Statement {
  const entries = reader.record();
  const statement = readStatement(reader, reader.byte(), enclosure);
  if (statement.kind !== 'loop' && statement.kind !== 'if' && statement.kind !== 'switch')
    return invalid('a statement has attributes that it cannot have');
  const hints: Partial<Record<ControlHint, number>> = {};
  for (const [name, value] of entries) {
    const fits = isControlHint(name) && (CONTROL_HINTS[name].on === 'loop') === (statement.kind === 'loop');
    if (!fits || typeof value !== 'number' || value < 1 || value >= 2 ** 32)
      return invalid(`the attribute '${name}' is unknown or has a bad value`);
    hints[name] = value;
  }
  return { hints: settleHints(hints), ...statement };
}

function readStatement(reader: Decoder, code: number, enclosure: Enclosure): Statement {
  const kind = reader.pick(reader.statements, code, 'kind of statement');
  const pos = reader.position();
  switch (kind) {
    case 'declare':
      return readDeclare(reader, pos);
    case 'evaluate':
      return { kind, expression: readExpression(reader), pos };
    case 'if': {
      const condition = irRules.expectType(readExpression(reader), BOOL);
      const whenTrue = readStatements(reader, enclosure);
      return { kind, condition, whenTrue, whenFalse: readStatements(reader, enclosure), pos };
    }
    case 'loop': {
      const testFirst = reader.flag();
      const condition = readOptionalExpression(reader);
      if (condition) irRules.expectType(condition, BOOL);
      const step = readOptionalExpression(reader);
      return { kind, condition, testFirst, step, body: readStatements(reader, 'loop'), pos };
    }
    case 'switch':
      return readSwitch(reader, pos, enclosure);
    case 'return': {
      const value = readOptionalExpression(reader);
      irRules.checkReturn(value, reader.returnType);
      return { kind, value, pos };
    }
    case 'break':
    case 'continue':
    case 'discard':
    case 'demote':
    case 'ignoreIntersectionEXT':
    case 'terminateRayEXT':
      irRules.checkJump(kind, enclosure, reader.scope.language.stage);
      return { kind, pos };
  }
}

export function readStatements(reader: Decoder, enclosure: Enclosure): Statement[] {
  const statements: Statement[] = [];
  reader.enter();
  for (let left = reader.count(); left > 0; left--) {
    const code = reader.byte();
    statements.push(code === STATEMENT_HINTS ? readHinted(reader, enclosure) : readStatement(reader, code, enclosure));
  }
  reader.leave();
  return statements;
}
