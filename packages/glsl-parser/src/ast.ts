/**
 * The syntax of preprocessed GLSL, as plain data. Nodes of one kind always have the same fields, with `null` for
 * what is absent, but for `attributes` and a type's `parameters`, which are there only if written.
 * The parser knows which words are keywords in the shader's language and nothing else about it:
 * names are not resolved, and which qualifiers or constructs are allowed where is the checker's business.
 */

import type { Position } from '@tepui/base';
import type { ExtensionBehavior } from './language/language';

export interface Span {
  pos: Position;
  end: Position;
}

export interface Identifier extends Span {
  kind: 'identifier';
  name: string;
}

export interface Literal extends Span {
  kind: 'literal';
  type: 'int' | 'uint' | 'float' | 'double' | 'bool' | 'float16_t' | 'int16_t' | 'uint16_t' | 'int64_t' | 'uint64_t';
  /** As written, not yet wrapped or rounded to its type. Booleans are 0 and 1. Only a 64-bit integer is a bigint. */
  value: number | bigint;
}

/** The format of `debugPrintfEXT`. */
export interface StringLiteral extends Span {
  kind: 'string';
  /** As written between the quotes, with its escapes. */
  text: string;
}

export interface UnaryExpression extends Span {
  kind: 'unary';
  operator: '+' | '-' | '!' | '~';
  operand: Expression;
}

export interface UpdateExpression extends Span {
  kind: 'update';
  operator: '++' | '--';
  prefix: boolean;
  operand: Expression;
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '<<' | '>>' | '&' | '|' | '^';
export type BinaryOperator = ArithmeticOperator | '<' | '>' | '<=' | '>=' | '==' | '!=' | '&&' | '||' | '^^' | ',';

export interface BinaryExpression extends Span {
  kind: 'binary';
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

export interface AssignmentExpression extends Span {
  kind: 'assignment';
  /** The operator before the `=`, or null for plain assignment. */
  operator: ArithmeticOperator | null;
  target: Expression;
  value: Expression;
}

export interface ConditionalExpression extends Span {
  kind: 'conditional';
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

export interface IndexExpression extends Span {
  kind: 'index';
  object: Expression;
  /** Null only in the callee of `S[](...)`. */
  index: Expression | null;
}

/** A struct member, a swizzle, or the method of `a.length()`. Its name ends at `end`. */
export interface MemberExpression extends Span {
  kind: 'member';
  object: Expression;
  name: string;
}

export interface CallExpression extends Span {
  kind: 'call';
  /**
   * A type for the constructor of a built-in type or an array of one. Otherwise an identifier (a function or a
   * struct), an index (an array of structs or of subroutines) or a member (a method).
   */
  callee: TypeSpecifier | Expression;
  args: Expression[];
}

export type Expression =
  | Identifier
  | Literal
  | StringLiteral
  | UnaryExpression
  | UpdateExpression
  | BinaryExpression
  | AssignmentExpression
  | ConditionalExpression
  | IndexExpression
  | MemberExpression
  | CallExpression;

export interface InitializerList extends Span {
  kind: 'initializer-list';
  items: Initializer[];
}

export type Initializer = Expression | InitializerList;

/** Outermost first. A null entry is `[]`. */
export type ArraySizes = readonly (Expression | null)[];

export interface TypeSpecifier extends Span {
  kind: 'type';
  /** A type keyword or a struct's name; empty for a struct without one. */
  name: string;
  /** True when `name` is a keyword, so that it needs no look-up in scope. */
  builtin: boolean;
  /** What follows `coopmat` in angle brackets: a type, then values. No other type has the field. */
  parameters?: [TypeSpecifier, ...Expression[]];
  /** The members, where this defines a struct. */
  members: VariableDeclaration[] | null;
  arraySizes: ArraySizes;
}

/** Storage that a stage shares with the stages that it starts, or with the one that started it. */
export type PayloadKeyword =
  | 'rayPayloadEXT'
  | 'rayPayloadInEXT'
  | 'hitAttributeEXT'
  | 'callableDataEXT'
  | 'callableDataInEXT'
  | 'taskPayloadSharedEXT';

export type QualifierKeyword =
  | 'const'
  | 'in'
  | 'out'
  | 'inout'
  | 'attribute'
  | 'varying'
  | 'uniform'
  | 'buffer'
  | 'shared'
  | PayloadKeyword
  | 'perprimitiveEXT'
  | 'centroid'
  | 'sample'
  | 'patch'
  | 'smooth'
  | 'flat'
  | 'pervertexEXT'
  | 'pervertexNV'
  | 'noperspective'
  | 'highp'
  | 'mediump'
  | 'lowp'
  | 'invariant'
  | 'precise'
  | 'coherent'
  | `${'device' | 'queuefamily' | 'workgroup' | 'subgroup' | 'shadercall'}coherent`
  | 'nonprivate'
  | 'volatile'
  | 'restrict'
  | 'readonly'
  | 'writeonly'
  | 'nonuniformEXT';

export interface KeywordQualifier extends Span {
  kind: 'keyword-qualifier';
  keyword: QualifierKeyword;
}

export interface LayoutItem extends Span {
  kind: 'layout-item';
  name: string;
  value: Expression | null;
}

export interface LayoutQualifier extends Span {
  kind: 'layout-qualifier';
  items: LayoutItem[];
}

export interface SubroutineQualifier extends Span {
  kind: 'subroutine-qualifier';
  types: Identifier[];
}

/** Kept in the order written, since older versions prescribe one. */
export type Qualifier = KeywordQualifier | LayoutQualifier | SubroutineQualifier;

/** One of those in `[[unroll, dependency_length(4)]]`. */
export interface Attribute extends Span {
  kind: 'attribute';
  name: string;
  value: Expression | null;
}

/** The span is the name's. */
export interface Declarator extends Span {
  kind: 'declarator';
  name: string;
  arraySizes: ArraySizes;
  initializer: Initializer | null;
}

/** Variables, members of a struct or a block, or a type alone (`struct S { ... };`). */
export interface VariableDeclaration extends Span {
  kind: 'variables';
  qualifiers: readonly Qualifier[];
  type: TypeSpecifier;
  declarators: Declarator[];
}

export interface Parameter extends Span {
  kind: 'parameter';
  qualifiers: readonly Qualifier[];
  type: TypeSpecifier;
  declarator: Declarator | null;
}

/** A prototype or a definition. `f(void)` has one parameter, of type `void`. */
export interface FunctionDeclaration extends Span {
  kind: 'function';
  /** Those before it, then those after its parameters. */
  attributes?: readonly Attribute[];
  qualifiers: readonly Qualifier[];
  returnType: TypeSpecifier;
  name: Identifier;
  parameters: Parameter[];
  body: BlockStatement | null;
}

export interface InterfaceBlock extends Span {
  kind: 'interface-block';
  qualifiers: readonly Qualifier[];
  name: Identifier;
  members: VariableDeclaration[];
  instance: Declarator | null;
}

export interface PrecisionDeclaration extends Span {
  kind: 'precision';
  precision: 'highp' | 'mediump' | 'lowp';
  type: TypeSpecifier;
}

/** Qualifiers with no type: `layout(std140) uniform;` has no names, and `invariant a, b;` has two. */
export interface QualifierDeclaration extends Span {
  kind: 'qualifiers';
  qualifiers: readonly Qualifier[];
  names: Identifier[];
}

export type Declaration =
  VariableDeclaration | FunctionDeclaration | InterfaceBlock | PrecisionDeclaration | QualifierDeclaration;

export interface BlockStatement extends Span {
  kind: 'block';
  statements: Statement[];
}

export interface ExpressionStatement extends Span {
  kind: 'expression';
  expression: Expression;
}

export interface IfStatement extends Span {
  kind: 'if';
  attributes?: readonly Attribute[];
  condition: Expression;
  whenTrue: Statement;
  whenFalse: Statement | null;
}

export interface SwitchStatement extends Span {
  kind: 'switch';
  attributes?: readonly Attribute[];
  selector: Expression;
  /** Labels are statements among the others. */
  statements: Statement[];
}

export interface CaseLabel extends Span {
  kind: 'case';
  /** Null for `default`. */
  value: Expression | null;
}

export interface LoopStatement extends Span {
  kind: 'loop';
  attributes?: readonly Attribute[];
  form: 'for' | 'while' | 'do';
  init: Statement | null;
  condition: Expression | VariableDeclaration | null;
  step: Expression | null;
  body: Statement;
}

export interface ReturnStatement extends Span {
  kind: 'return';
  value: Expression | null;
}

/** `empty` is a lone semicolon, which can stand outside functions too. */
export interface SimpleStatement extends Span {
  kind:
    | 'break'
    | 'continue'
    | 'discard'
    | 'terminateInvocation'
    | 'demote'
    | 'ignoreIntersectionEXT'
    | 'terminateRayEXT'
    | 'empty';
}

export type Statement =
  | Declaration
  | BlockStatement
  | ExpressionStatement
  | IfStatement
  | SwitchStatement
  | CaseLabel
  | LoopStatement
  | ReturnStatement
  | SimpleStatement;

/** An `#extension` that the preprocessor accepted, with the extensions in force after it. */
export interface ExtensionDirective extends Span {
  kind: 'extension';
  name: string;
  behavior: ExtensionBehavior;
  extensions: [name: string, behavior: 'enable' | 'warn'][];
}

export interface PragmaDirective extends Span {
  kind: 'pragma';
  /** The tokens after `#pragma`, not expanded. */
  tokens: string[];
}

/** A directive in the middle of a declaration or a function comes before it in the list. */
export type TopLevel = Declaration | ExtensionDirective | PragmaDirective | SimpleStatement;

export interface TranslationUnit extends Span {
  kind: 'unit';
  items: TopLevel[];
}

export type Node =
  | TranslationUnit
  | TopLevel
  | Statement
  | Initializer
  | TypeSpecifier
  | Qualifier
  | LayoutItem
  | Attribute
  | Declarator
  | Parameter;
