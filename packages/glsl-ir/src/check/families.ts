/**
 * The rules for what ES 1.00 and 3.00 lack, in families that an entry point hands to the checker. A language without a
 * family's features reports them before it would reach these rules. `Cx` is the checker's `Context`, which holds them.
 */

import type { Position } from '@tepui/base';
import type { ast, Vocabulary } from '@tepui/glsl-parser';
import type { Scalar } from '../evaluate/value';
import type { ControlHints } from '../ir/attributes';
import type { BuiltinSignature, Expression, IrFunction, Statement, Variable } from '../ir/ir';
import type { DeviceSource, StageLayout, UnwrittenDeviceSource } from '../ir/shader';
import type { Qualifiers } from '../types/qualifiers';
import type { CooperativeMatrixType, Field, ReferenceType, StructType, TextureType, Type } from '../types/type';
import type { KeywordRule } from './declarations/qualifiers/keyword-table';
import type { LayoutRule } from './declarations/qualifiers/layout-rule';
import type { Layout, LayoutEntry, Qualified, Written } from './declarations/qualifiers/written';
import type { BlockDefaults } from './declarations/state';

export interface Families<Cx> {
  /** The keywords and layout qualifiers of every version and extension. */
  readonly laterWords: {
    keywordTable: Vocabulary['keywords'];
    keywordRules(): Record<ast.QualifierKeyword, KeywordRule>;
    layoutDescriptions: Partial<Record<keyof StageLayout, string>>;
    layoutRules(): ReadonlyMap<string, LayoutRule>;
  };
  /** Reading at once the files that only another device would include. */
  readonly includes: { writeDeviceSource(source: UnwrittenDeviceSource): DeviceSource };
  /** What later versions add to the declarations and expressions that every version has. */
  readonly laterVersions: {
    bestMatch<T extends IrFunction | BuiltinSignature>(
      cx: Cx,
      matches: readonly T[],
      args: readonly Expression[],
    ): T | undefined;
    checkList(cx: Cx, node: ast.InitializerList, type: Type): Expression;
    unsizedLength(cx: Cx, array: Expression, node: ast.CallExpression): Expression | undefined;
    isSizedFromOutside(cx: Cx, object: Expression, variable: Variable): boolean;
    copyBlock(cx: Cx, source: Expression, type: StructType): Expression | undefined;
    checkUniform(cx: Cx, variable: Variable, written: Written, span: ast.Span): void;
    defaultsOfBlock(cx: Cx, mode: 'uniform' | 'buffer' | 'shared', written: Written): BlockDefaults;
    checkLaterInstance(cx: Cx, variable: Variable, written: Written, span: ast.Span): void;
    redeclareWithSize(
      cx: Cx,
      variable: Variable,
      value: Expression | null,
      declarator: ast.Declarator,
      out: Statement[] | null,
    ): Variable | undefined;
    checkSubroutineQualifiers(cx: Cx, written: Written): void;
    declareLaterDefault(cx: Cx, node: ast.QualifierDeclaration): boolean;
    withoutVaryingOut(cx: Cx, nodes: readonly ast.Qualifier[]): readonly ast.Qualifier[];
  };
  /** Tessellation, geometry and compute shaders. */
  readonly laterStages: {
    requireStage(cx: Cx): void;
    declareStageInputs(cx: Cx, layout: Layout, span: ast.Span): void;
    declareStageOutputs(cx: Cx, layout: Layout): void;
    checkPerVertexArray(cx: Cx, variable: Variable, span: ast.Span): void;
    sizeIfPerVertex(cx: Cx, variable: Variable, span: ast.Span): void;
    giveWorkgroupSize(cx: Cx, variable: Variable, span: ast.Span): boolean;
    checkOwnVertex(cx: Cx, variable: Variable, first: Expression, span: ast.Span): void;
    checkPatchBarrier(cx: Cx, span: ast.Span): void;
  };
  /** What ray tracing, task and mesh stages pass to one another, and acceleration structures. */
  readonly payloads: {
    checkPayload(cx: Cx, variable: Variable, mode: ast.PayloadKeyword, written: Written, span: ast.Span): void;
    checkShaderRecord(cx: Cx, variable: Variable, written: Written, span: ast.Span): void;
    checkPayloadArgument(cx: Cx, signature: BuiltinSignature, argument: Expression, span: ast.Span): void;
    constructFromAddress(cx: Cx, type: Type, args: Expression[], node: ast.CallExpression): Expression;
  };
  /** Samplers and images as values. */
  readonly bindless: {
    asHandleType(cx: Cx, type: Type): Type;
    asOpaqueType(type: Type): Type;
    asHandle(cx: Cx, value: Expression): Expression;
    asOpaque(value: Expression): Expression;
    convertHandle(cx: Cx, type: Type, args: Expression[], node: ast.CallExpression): Expression | undefined;
    checkHandleQualifiers(cx: Cx, declared: Qualified, written: Written, span: ast.Span): void;
    declareDefaultAccess(cx: Cx, layout: Layout): void;
    settleAccess(cx: Cx, variable: Variable, written: Written): void;
  };
  /** Coverage after the depth test, and critical sections. */
  readonly fragmentOrder: {
    declareFragmentOrder(cx: Cx, layout: Layout): void;
    checkCoverageTests(cx: Cx): void;
    checkInterlockCall(cx: Cx, signature: BuiltinSignature, span: ast.Span): void;
  };
  /** Blocks of inputs and outputs. */
  readonly varyingBlocks: {
    refuseLeftOut(cx: Cx, variable: Variable, span: ast.Span): boolean;
    checkInterfaceMember(
      cx: Cx,
      field: Field,
      mode: 'in' | 'out',
      written: Written,
      block: Qualifiers,
      span: ast.Span,
    ): void;
    redeclareBuiltinBlock(
      cx: Cx,
      node: ast.InterfaceBlock,
      declared: Variable,
      block: StructType,
      mode: 'in' | 'out',
    ): void;
    checkMemberLocations(
      cx: Cx,
      fields: readonly Field[],
      block: Qualifiers,
      isArray: boolean,
      name: ast.Identifier,
    ): void;
  };
  /** Bindings, components, offsets and transform feedback, as the shader's own text gives them. */
  readonly explicitLayouts: {
    checkBinding(cx: Cx, variable: Variable, binding: LayoutEntry): void;
    checkComponent(cx: Cx, type: Type, component: LayoutEntry): void;
    checkMemberOffsets(cx: Cx, type: StructType, block: Qualifiers): void;
    checkFeedbackLayout(cx: Cx, layout: Layout, inherited: number): void;
    checkFeedbackOffset(cx: Cx, type: Type, offset: LayoutEntry): void;
    checkMemberFeedback(cx: Cx, written: Written, block: Qualifiers): void;
    assignFeedbackOffsets(cx: Cx, fields: readonly Field[], block: Qualifiers): Field[];
    resolveFeedback(cx: Cx, qualifiers: Qualifiers, written: Written): Qualifiers;
  };
  /** Subgroups, quads and memory scopes. */
  readonly invocations: {
    checkGroupArguments(
      cx: Cx,
      signature: BuiltinSignature,
      args: readonly Expression[],
      node: ast.CallExpression,
    ): void;
    declareQuadLayouts(cx: Cx, layout: Layout): void;
    checkDerivativeGroup(cx: Cx): void;
  };
  /** Buffers, images, atomic counters, shared blocks, and the `{}` that clears shared variables and others. */
  readonly storage: {
    checkBufferRead(cx: Cx, value: Expression, span: ast.Span): void;
    forgiveRead(cx: Cx, target: Expression, span: ast.Span): boolean;
    dropFalseWriteonly(cx: Cx): void;
    whyNotStored(cx: Cx, variable: Variable, target: Expression): string | undefined;
    checkImageArgument(cx: Cx, argument: Expression, parameter: Variable, span: ast.Span): void;
    checkInMemory(cx: Cx, what: string, argument: Expression, span: ast.Span): void;
    checkImageQualifiers(cx: Cx, variable: Variable, written: Written, span: ast.Span): void;
    checkImageAccess(cx: Cx, signature: BuiltinSignature, image: Expression, span: ast.Span): void;
    setCounterOffset(cx: Cx, written: Written): void;
    placeCounter(cx: Cx, variable: Variable, written: Written, span: ast.Span): void;
    checkCounterOverlaps(cx: Cx): void;
    checkSharedBlocks(cx: Cx): void;
    checkNullInitializer(cx: Cx, type: Type, span: ast.Span): Expression;
  };
  /** Required locations, subpass inputs and separate samplers. */
  readonly vulkanResources: {
    requireVulkanLocation(cx: Cx, name: string, span: ast.Span): void;
    checkSubpassInput(cx: Cx, written: Written, span: ast.Span): void;
    combineSampler(cx: Cx, type: TextureType, args: Expression[], node: ast.CallExpression): Expression;
  };
  /** What is written in `[[...]]`. */
  readonly attributes: {
    readControlHints(cx: Cx, attributes: readonly ast.Attribute[], on: 'loop' | 'selection'): ControlHints;
    applyFunctionAttributes(cx: Cx, declared: IrFunction, attributes: readonly ast.Attribute[]): void;
  };
  /** Buffer references. */
  readonly references: {
    declareReference(cx: Cx, name: ast.Identifier): ReferenceType;
    checkForwardDeclaration(cx: Cx, node: ast.QualifierDeclaration): void;
    defineReference(cx: Cx, type: ReferenceType, block: StructType, qualifiers: Qualifiers, written: Written): void;
    checkReferenceHolder(cx: Cx, type: Type, written: Written): void;
    excuseAccess(cx: Cx, target: Expression, qualifier: 'readonly' | 'writeonly', span: ast.Span): void;
    dereference(cx: Cx, operand: Expression, type: ReferenceType, span: ast.Span): Expression;
    convertReference(cx: Cx, type: Type, args: Expression[], node: ast.CallExpression): Expression;
    computeAddress(
      cx: Cx,
      operator: ast.BinaryOperator,
      left: Expression,
      right: Expression,
      span: ast.Span,
    ): Expression;
    checkStep(cx: Cx, target: Expression, count: Expression, node: ast.AssignmentExpression): Expression;
  };
  /** Integers of 8 and 16 bits, and 16-bit floats. */
  readonly sizedScalars: {
    checkStorageOnly(cx: Cx): void;
  };
  /** Cooperative matrices. */
  readonly matrices: {
    /** Undefined if it has no parameters. */
    resolveMatrixType(cx: Cx, node: ast.TypeSpecifier): Type | undefined;
    checkMatrixHolder(
      cx: Cx,
      holder: { readonly name: string; readonly type: Type },
      mode: string,
      span: ast.Span,
    ): boolean;
    constructMatrix(cx: Cx, type: CooperativeMatrixType, args: Expression[], node: ast.CallExpression): Expression;
    /** The result's type, if either operand is such a matrix and the operator takes them. */
    matrixArithmeticType(operator: string, left: Type, right: Type): Type | undefined;
    /** Undefined if it is no function of theirs. */
    callMatrixFunction(cx: Cx, name: string, node: ast.CallExpression): Expression | undefined;
  };
  readonly printf: { checkPrintf(cx: Cx, node: ast.CallExpression): Expression };
  readonly subroutines: {
    callSelected(cx: Cx, selector: Expression, args: Expression[], node: ast.CallExpression): Expression | undefined;
    declareSubroutineType(cx: Cx, prototype: IrFunction, node: ast.FunctionDeclaration): void;
    checkImplementation(cx: Cx, declared: IrFunction, node: ast.FunctionDeclaration): void;
    checkNotOverloaded(cx: Cx, declared: IrFunction, earlier: IrFunction, span: ast.Span): void;
  };
  readonly specialization: {
    checkConstantId(cx: Cx, variable: Variable, id: LayoutEntry): void;
    checkAddedConstantId(cx: Cx, node: ast.QualifierDeclaration): boolean;
    hoistSpecializationConstant(cx: Cx, variable: Variable): void;
    evaluateWithDefaults(expression: Expression): readonly Scalar[] | undefined;
    lengthConstantFor(cx: Cx, size: Expression, pos: Position): Variable;
  };
}
