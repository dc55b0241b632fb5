import { CONTROL_FLOW_ATTRIBUTES } from '@tepui/glsl-parser/conditions';
import { requireFeature } from '../../check/context';
import type { If, Loop, Statement, Switch } from '../../ir/ir';
import { recheckValue } from './expressions';
import { requireKeyword, type Session } from './session';
import { NOWHERE } from './syntax';
import { recheckLocal } from './variables';

function recheckControl(session: Session, node: If | Loop | Switch): void {
  const { cx } = session;
  if (node.hints) requireFeature(cx, CONTROL_FLOW_ATTRIBUTES, 'an attribute', NOWHERE);
  const head = node.kind === 'switch' ? node.selector : node.condition;
  if (head) recheckValue(session, head);
  cx.code.controlDepth++;
  if (node.kind === 'if') {
    recheckStatements(session, node.whenTrue);
    recheckStatements(session, node.whenFalse);
  } else if (node.kind === 'loop') {
    recheckStatements(session, node.body);
    if (node.step) recheckValue(session, node.step);
  } else {
    requireKeyword(cx, 'switch');
    for (const { body } of node.cases) recheckStatements(session, body);
  }
  cx.code.controlDepth--;
}

export function recheckStatements(session: Session, statements: readonly Statement[]): void {
  for (const node of statements) {
    switch (node.kind) {
      case 'declare':
        recheckLocal(session, node.variable);
        if (node.value) recheckValue(session, node.value);
        break;
      case 'evaluate':
        recheckValue(session, node.expression);
        break;
      case 'if':
      case 'loop':
      case 'switch':
        recheckControl(session, node);
        break;
      case 'return':
        if (node.value) recheckValue(session, node.value);
        session.cx.code.sawReturn = true;
        break;
      default:
        requireKeyword(session.cx, node.kind);
    }
  }
}
