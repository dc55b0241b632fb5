import type { Expression, Statement } from './ir';

export type ExpressionVisitor = (expression: Expression) => void;

const NO_OPERANDS: readonly Expression[] = [];

/** Left to right. */
export function operandsOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'constant':
    case 'variable':
      return NO_OPERANDS;
    case 'field':
    case 'swizzle':
      return [node.object];
    case 'index':
      return [node.object, node.index];
    case 'unary':
    case 'dereference':
      return [node.operand];
    case 'update':
      return [node.target];
    case 'binary':
      return [node.left, node.right];
    case 'assign':
      return [node.target, node.value];
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'length':
      return [node.array];
    case 'subroutine-call':
      return [node.selector, ...node.args];
    default:
      return node.args;
  }
}

/** Visits an expression and all inside it: parents first, operands left to right. */
export function walkExpression(root: Expression, onExpression: ExpressionVisitor): void {
  // A chain such as `a + b + c + ...` is as deep as it is long, so this keeps its own stack.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    onExpression(node);
    const operands = operandsOf(node);
    for (let i = operands.length - 1; i >= 0; i--) pending.push(operands[i]);
  }
}

export function someExpression(root: Expression, test: (part: Expression) => boolean): boolean {
  let found = false;
  walkExpression(root, (part) => {
    found ||= test(part);
  });
  return found;
}

/** Visits every expression of the statements, and each statement if asked to, parents first. */
export function walkStatements(
  statements: readonly Statement[],
  onExpression: ExpressionVisitor,
  onStatement?: (statement: Statement) => void,
): void {
  for (const statement of statements) {
    onStatement?.(statement);
    switch (statement.kind) {
      case 'declare':
      case 'return':
        if (statement.value) walkExpression(statement.value, onExpression);
        break;
      case 'evaluate':
        walkExpression(statement.expression, onExpression);
        break;
      case 'if':
        walkExpression(statement.condition, onExpression);
        walkStatements(statement.whenTrue, onExpression, onStatement);
        walkStatements(statement.whenFalse, onExpression, onStatement);
        break;
      case 'loop':
        if (statement.condition) walkExpression(statement.condition, onExpression);
        if (statement.step) walkExpression(statement.step, onExpression);
        walkStatements(statement.body, onExpression, onStatement);
        break;
      case 'switch':
        walkExpression(statement.selector, onExpression);
        for (const { body } of statement.cases) walkStatements(body, onExpression, onStatement);
        break;
    }
  }
}
