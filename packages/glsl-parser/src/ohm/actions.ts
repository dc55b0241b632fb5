import type { ActionDict, Node as Match } from 'ohm-js';
import type * as ast from '../ast';
import { readNumber } from '../lexer/number';

/** What an action needs in order to build nodes. */
export interface AstBuilder {
  /** The tree of a child match. */
  build<T = ast.Expression>(match: Match): T;
  /** The span, in the author's text, from the start of one match to the end of the same or another. */
  span(first: Match, last?: Match): ast.Span;
}

export type AstActions = ActionDict<unknown>;

function unmarked(match: Match): string {
  return match.sourceString.replace(/^\$+/, '');
}

/** Ohm types no tree, so these actions are held to the hand-written parser by tests rather than by the compiler. */
export function glslActions({ build, span }: AstBuilder): AstActions {
  const each = <T>(repeated: Match): T[] => repeated.children.map((child) => build<T>(child));
  const list = <T>(listOf: Match): T[] => each<T>(listOf.asIteration());
  const optional = <T>(option: Match): T | null => each<T>(option)[0] ?? null;
  const node = (kind: ast.Node['kind'], match: Match, fields: object = {}): object => ({
    kind,
    ...span(match),
    ...fields,
  });
  const type = (match: Match, name: string, builtin: boolean, members: Match | null, sizes: Match): object =>
    node('type', match, { name, builtin, members: members && build(members), arraySizes: each(sizes) });
  const variables = (match: Match, qualifiers: Match, specifier: Match, declarators: unknown[]): object =>
    node('variables', match, { qualifiers: each(qualifiers), type: build(specifier), declarators });
  const loop = (match: Match, form: string, condition: unknown, body: Match, init?: unknown, step?: unknown): object =>
    node('loop', match, { form, init: init ?? null, condition, step: step ?? null, body: build(body) });
  const member = (object: Match, name: Match): object => ({
    kind: 'member',
    ...span(object, name),
    object: build(object),
    name: unmarked(name),
  });
  const attributed = (match: Match, leading: Match, target: Match): object => {
    const built = build<{ attributes?: ast.Attribute[] }>(target);
    return { ...built, ...span(match), attributes: [...build<ast.Attribute[]>(leading), ...(built.attributes ?? [])] };
  };

  return {
    AttributedFunction(attributes, declaration) {
      return attributed(this, attributes, declaration);
    },
    FunctionDefinition(prototype, body) {
      return { ...build<object>(prototype), ...span(this), body: build(body) };
    },
    Declaration_prototype(prototype, _semicolon) {
      return { ...build<object>(prototype), ...span(this) };
    },
    Declaration_precision(_keyword, precision, specifier, _semicolon) {
      return node('precision', this, { precision: precision.sourceString, type: build(specifier) });
    },
    Declaration_block(qualifiers, name, members, instance, _semicolon) {
      const fields = { name: build(name), members: build(members), instance: optional(instance) };
      return node('interface-block', this, { qualifiers: each(qualifiers), ...fields });
    },
    Declaration_qualifiers(qualifiers, names, _semicolon) {
      return node('qualifiers', this, { qualifiers: each(qualifiers), names: list(names) });
    },
    Declaration_variables(qualifiers, specifier, first, _commas, rest, _semicolon) {
      return variables(this, qualifiers, specifier, [...each(first), ...each(rest)]);
    },
    Prototype(qualifiers, returnType, name, _open, parameters, _close, trailing) {
      const attributes = trailing.numChildren > 0 && { attributes: optional(trailing) };
      const fields = { returnType: build(returnType), name: build(name), parameters: list(parameters), body: null };
      return node('function', this, { qualifiers: each(qualifiers), ...fields, ...attributes });
    },
    Parameter(qualifiers, specifier, declarator) {
      const fields = { qualifiers: each(qualifiers), type: build(specifier), declarator: optional(declarator) };
      return node('parameter', this, fields);
    },
    Declarator: (name, sizes) =>
      node('declarator', name, { name: unmarked(name), arraySizes: each(sizes), initializer: null }),
    InitDeclarator: (declarator, _equals, initializer) => ({
      ...build<object>(declarator),
      initializer: optional(initializer),
    }),
    InitializerList(_open, items, _comma, _close) {
      return node('initializer-list', this, { items: list(items) });
    },
    NullInitializer(_open, _close) {
      return node('initializer-list', this, { items: [] });
    },
    ParameterizedType(name, _open, component, _commas, values, _close, sizes) {
      return { ...type(this, name.sourceString, true, null, sizes), parameters: [build(component), ...each(values)] };
    },
    SimpleType(name, sizes) {
      return type(this, name.ctorName === 'UnsignedInt' ? 'uint' : name.sourceString, true, null, sizes);
    },
    NamedType(name, sizes) {
      return type(this, unmarked(name), false, null, sizes);
    },
    StructType(_keyword, name, members, sizes) {
      return type(this, optional<ast.Identifier>(name)?.name ?? '', false, members, sizes);
    },
    ArraySize: (_open, size, _close) => optional(size),
    Members: (_open, members, _close) => each(members),
    Member(qualifiers, specifier, declarators, _semicolon) {
      return variables(this, qualifiers, specifier, list(declarators));
    },
    Qualifier_layout(_keyword, _open, items, _close) {
      return node('layout-qualifier', this, { items: list(items) });
    },
    Qualifier_subroutine(_keyword, _open, types, _close) {
      return node('subroutine-qualifier', this, { types: types.children.flatMap((names) => list(names)) });
    },
    Qualifier_keyword: (keyword) => node('keyword-qualifier', keyword, { keyword: keyword.sourceString }),
    LayoutItem(name, _equals, value) {
      return node('layout-item', this, { name: unmarked(name), value: optional(value) });
    },
    Attributes: (_open, _open2, attributes, _close, _close2) => list(attributes),
    Attribute(name, _open, value, _close) {
      return node('attribute', this, { name: unmarked(name), value: optional(value) });
    },

    AttributedStatement(attributes, statement) {
      return attributed(this, attributes, statement);
    },
    Block(_open, statements, _close) {
      return node('block', this, { statements: each(statements) });
    },
    EmptyStatement(_semicolon) {
      return node('empty', this);
    },
    SimpleStatement_expression(expression, _semicolon) {
      return node('expression', this, { expression: build(expression) });
    },
    Selection_if(_if, _open, condition, _close, whenTrue, _else, whenFalse) {
      const fields = { condition: build(condition), whenTrue: build(whenTrue), whenFalse: optional(whenFalse) };
      return node('if', this, fields);
    },
    Selection_switch(_switch, _open, selector, _close, _openBrace, statements, _closeBrace) {
      return node('switch', this, { selector: build(selector), statements: each(statements) });
    },
    Selection_case(_case, value, _colon) {
      return node('case', this, { value: build(value) });
    },
    Selection_default(_default, _colon) {
      return node('case', this, { value: null });
    },
    Loop_for(_for, _open, init, condition, _semicolon, step, _close, body) {
      const start = build<ast.Statement>(init);
      return loop(this, 'for', optional(condition), body, start.kind === 'empty' ? null : start, optional(step));
    },
    Loop_while(_while, _open, condition, _close, body) {
      return loop(this, 'while', build(condition), body);
    },
    Loop_do(_do, body, _while, _open, condition, _close, _semicolon) {
      return loop(this, 'do', build(condition), body);
    },
    Condition_declaration(qualifiers, specifier, _name, _equals, declarator) {
      return variables(this, qualifiers, specifier, [build(declarator)]);
    },
    Jump_return(_return, value, _semicolon) {
      return node('return', this, { value: optional(value) });
    },
    Jump_plain(keyword, _semicolon) {
      return { kind: keyword.sourceString, ...span(this) };
    },

    Assignment_assign(target, operator, value) {
      const fields = { target: build(target), value: build(value) };
      return node('assignment', this, { operator: operator.sourceString.slice(0, -1) || null, ...fields });
    },
    Conditional(condition, _question, whenTrue, _colon, whenFalse) {
      if (whenTrue.numChildren === 0) return build(condition);
      const fields = { condition: build(condition), whenTrue: optional(whenTrue), whenFalse: optional(whenFalse) };
      return node('conditional', this, fields);
    },
    Chain: (first, operators, rest) =>
      rest.children.reduce<object>((left, right, i) => {
        const operator = operators.child(i).sourceString;
        return { kind: 'binary', ...span(first, right), operator, left, right: build(right) };
      }, build(first)),
    Unary_update(operator, operand) {
      return node('update', this, { operator: operator.sourceString, prefix: true, operand: build(operand) });
    },
    Unary_operator(operator, operand) {
      return node('unary', this, { operator: operator.sourceString, operand: build(operand) });
    },
    Postfix_index(object, _open, index, _close) {
      return node('index', this, { object: build(object), index: build(index) });
    },
    Postfix_method(object, _dot, name, args) {
      return node('call', this, { callee: member(object, name), args: build(args) });
    },
    Postfix_member: (object, _dot, name) => member(object, name),
    Postfix_update(operand, operator) {
      return node('update', this, { operator: operator.sourceString, prefix: false, operand: build(operand) });
    },
    Primary_call(callee, args) {
      return node('call', this, { callee: build(callee), args: build(args) });
    },
    Primary_parenthesised: (_open, inner, _close) => build(inner),
    Callee_index(object, _open, index, _close) {
      return node('index', this, { object: build(object), index: optional(index) });
    },
    Arguments_void: (_open, _void, _close) => [],
    Arguments_list: (_open, args, _close) => list(args),
    identifier: (name) => node('identifier', name, { name: unmarked(name) }),
    nonuniform: (name) => node('identifier', name, { name: name.sourceString }),
    boolean: (word) => node('literal', word, { type: 'bool', value: word.sourceString === 'true' ? 1 : 0 }),
    string(_open, _parts, _close) {
      return node('string', this, { text: unmarked(this).slice(1, -1) });
    },
    number(digits) {
      const number = readNumber(digits.sourceString);
      return node('literal', digits, { type: number?.type, value: number?.value });
    },
  };
}
