/** How the instructions that the writer uses are spelt in the assembly language of SPIRV-Tools. */

import { CAPABILITIES, Decoration, GroupOperation, ImageOperand, MemoryAccess, Op, StorageClass } from '../spec';

export type Names = ReadonlyMap<number, string>;

/** Each name has the number after the last, or the one before its colon. */
function numbered(list: string): Names {
  let number = -1;
  return new Map(
    list.split(/\s+/).map((entry) => {
      const [name, stated] = entry.split(':').reverse();
      number = stated === undefined ? number + 1 : Number(stated);
      return [number, name];
    }),
  );
}

function inverted(table: Readonly<Record<string, number | readonly [number, ...unknown[]]>>): Names {
  return new Map(Object.entries(table).map(([name, value]) => [typeof value === 'number' ? value : value[0], name]));
}

export const listEnumerations = (): Record<Enumeration, Names> => ({
  opcode: new Map([...inverted(Op), [Op.IsHelperInvocation, 'IsHelperInvocationEXT']]),
  capability: inverted(CAPABILITIES),
  decoration: inverted(Decoration),
  storage: inverted(StorageClass),
  imageOperand: inverted(ImageOperand),
  memoryAccess: inverted(MemoryAccess),
  groupOperation: inverted(GroupOperation),
  packedFormat: numbered('PackedVectorFormat4x8Bit'),
  matrixOperands: numbered(`1:MatrixASignedComponentsKHR MatrixBSignedComponentsKHR 4:MatrixCSignedComponentsKHR
    8:MatrixResultSignedComponentsKHR 16:SaturatingAccumulationKHR`),
  selectionControl: numbered('1:Flatten DontFlatten'),
  loopControl: numbered(`1:Unroll DontUnroll 4:DependencyInfinite 8:DependencyLength 16:MinIterations 32:MaxIterations
    64:IterationMultiple 128:PeelCount 256:PartialCount`),
  functionControl: numbered('1:Inline DontInline'),
  addressing: numbered('Logical 5348:PhysicalStorageBuffer64'),
  memory: numbered('1:GLSL450 3:Vulkan'),
  model: numbered(`Vertex TessellationControl TessellationEvaluation Geometry Fragment GLCompute 5313:RayGenerationKHR
    IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR CallableKHR 5364:TaskEXT MeshEXT`),
  dimension: numbered('1D 2D 3D Cube Rect Buffer SubpassData'),
  mode: numbered(`Invocations SpacingEqual SpacingFractionalEven SpacingFractionalOdd VertexOrderCw VertexOrderCcw
    7:OriginUpperLeft 9:EarlyFragmentTests PointMode Xfb DepthReplacing 14:DepthGreater DepthLess DepthUnchanged
    LocalSize 19:InputPoints InputLines InputLinesAdjacency Triangles InputTrianglesAdjacency Quads Isolines
    OutputVertices OutputPoints OutputLineStrip OutputTriangleStrip 4446:PostDepthCoverage
    5027:StencilRefReplacingEXT 5366:PixelInterlockOrderedEXT PixelInterlockUnorderedEXT SampleInterlockOrderedEXT
    SampleInterlockUnorderedEXT
    5269:OutputLinesEXT OutputPrimitivesEXT 5298:OutputTrianglesEXT
    5088:QuadDerivativesKHR RequireFullQuadsKHR 5289:DerivativeGroupQuadsKHR DerivativeGroupLinearKHR
    4421:SubgroupUniformControlFlowKHR 6023:MaximallyReconvergesKHR`),
  builtin: numbered(`Position PointSize 3:ClipDistance CullDistance 7:PrimitiveId InvocationId Layer ViewportIndex
    TessLevelOuter TessLevelInner TessCoord PatchVertices FragCoord PointCoord FrontFacing SampleId SamplePosition
    SampleMask 22:FragDepth HelperInvocation NumWorkgroups WorkgroupSize WorkgroupId LocalInvocationId
    GlobalInvocationId LocalInvocationIndex 42:VertexIndex InstanceIndex 4424:BaseVertex BaseInstance DrawIndex
    4432:PrimitiveShadingRateKHR 4444:ShadingRateKHR 5014:FragStencilRefEXT 5286:BaryCoordKHR BaryCoordNoPerspKHR
    5292:FragSizeEXT FragInvocationCountEXT
    4438:DeviceIndex 4440:ViewIndex 36:SubgroupSize 38:NumSubgroups 40:SubgroupId SubgroupLocalInvocationId 4416:SubgroupEqMask
    SubgroupGeMask SubgroupGtMask SubgroupLeMask SubgroupLtMask
    6:InstanceId 5294:PrimitivePointIndicesEXT PrimitiveLineIndicesEXT PrimitiveTriangleIndicesEXT 5299:CullPrimitiveEXT
    5319:LaunchIdKHR LaunchSizeKHR WorldRayOriginKHR WorldRayDirectionKHR ObjectRayOriginKHR ObjectRayDirectionKHR
    RayTminKHR RayTmaxKHR InstanceCustomIndexKHR 5330:ObjectToWorldKHR WorldToObjectKHR 5333:HitKindKHR
    5335:HitTriangleVertexPositionsKHR 5351:IncomingRayFlagsKHR RayGeometryIndexKHR 6021:CullMaskKHR`),
  format: numbered(`Unknown Rgba32f Rgba16f R32f Rgba8 Rgba8Snorm Rg32f Rg16f R11fG11fB10f R16f Rgba16 Rgb10A2 Rg16 Rg8
    R16 R8 Rgba16Snorm Rg16Snorm Rg8Snorm R16Snorm R8Snorm Rgba32i Rgba16i Rgba8i R32i Rg32i Rg16i Rg8i R16i R8i
    Rgba32ui Rgba16ui Rgba8ui R32ui Rgb10a2ui Rg32ui Rg16ui Rg8ui R16ui R8ui R64ui R64i`),
  extended: numbered(`1:Round RoundEven Trunc FAbs SAbs FSign SSign Floor Ceil Fract Radians Degrees Sin Cos Tan Asin
    Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Atan2 Pow Exp Log Exp2 Log2 Sqrt InverseSqrt Determinant MatrixInverse
    Modf ModfStruct FMin UMin SMin FMax UMax SMax FClamp UClamp SClamp FMix IMix Step SmoothStep Fma Frexp FrexpStruct
    Ldexp PackSnorm4x8 PackUnorm4x8 PackSnorm2x16 PackUnorm2x16 PackHalf2x16 PackDouble2x32 UnpackSnorm2x16
    UnpackUnorm2x16 UnpackHalf2x16 UnpackSnorm4x8 UnpackUnorm4x8 UnpackDouble2x32 Length Distance Cross Normalize
    FaceForward Reflect Refract FindILsb FindSMsb FindUMsb InterpolateAtCentroid InterpolateAtSample
    InterpolateAtOffset NMin NMax NClamp`),
});

// biome-ignore format: a table
export type Enumeration =
  | 'opcode' | 'capability' | 'decoration' | 'storage' | 'imageOperand' | 'addressing' | 'memory' | 'model'
  | 'groupOperation' | 'packedFormat' | 'matrixOperands'
  | 'memoryAccess' | 'selectionControl' | 'loopControl' | 'functionControl'
  | 'dimension' | 'mode' | 'builtin' | 'format' | 'extended';

/** A `value` is a literal of the result's type, and a `case` is a label's number and its block. */
export type Operand = Enumeration | 'result' | 'id' | 'number' | 'string' | 'value' | 'case';

/** What most instructions are: the type, the result and other ids. */
export const USUAL_OPERANDS: readonly Operand[] = ['id', 'result', 'id'];

const typed = (...operands: Operand[]): Operand[] => ['id', 'result', ...operands];

/** The operands of the others. The last kind stands for all that follow. */
export function listOperands(): ReadonlyMap<number, readonly Operand[]> {
  // biome-ignore format: a table
  const rows: [Operand[], ...number[]][] = [
    [['id', 'id', 'memoryAccess', 'id'], Op.Store],
    [typed('id', 'memoryAccess', 'id'), Op.Load],
    [['id', 'id', 'id', 'id', 'memoryAccess', 'id'], Op.CooperativeMatrixStoreKHR],
    [typed('id', 'id', 'id', 'memoryAccess', 'id'), Op.CooperativeMatrixLoadKHR],
    [typed('id', 'id', 'id', 'matrixOperands'), Op.CooperativeMatrixMulAddKHR],
    [['id'], Op.AtomicStore],
    [typed('id', 'groupOperation', 'id'), Op.GroupNonUniformBallotBitCount,
      ...Object.values(Op).filter((op) => op >= Op.GroupNonUniformIAdd && op <= Op.GroupNonUniformLogicalXor)],
    [typed('id', 'id', 'packedFormat'), Op.SDot, Op.UDot, Op.SUDot],
    [typed('id', 'id', 'id', 'packedFormat'), Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat],
    [['id'], Op.EmitStreamVertex, Op.EndStreamPrimitive, Op.ControlBarrier, Op.MemoryBarrier, Op.Branch,
      Op.BranchConditional, Op.ReturnValue],
    [['result', 'id'], Op.Label, Op.TypeVoid, Op.TypeBool, Op.TypeSampler, Op.TypeSampledImage, Op.TypeArray,
      Op.TypeRuntimeArray, Op.TypeStruct, Op.TypeFunction, Op.TypeCooperativeMatrixKHR],
    [['id'], Op.TraceRayKHR, Op.ExecuteCallableKHR, Op.RayQueryInitializeKHR, Op.RayQueryTerminateKHR,
      Op.RayQueryGenerateIntersectionKHR, Op.RayQueryConfirmIntersectionKHR, Op.EmitMeshTasksEXT, Op.SetMeshOutputsEXT],
    [['result'], Op.TypeAccelerationStructureKHR, Op.TypeRayQueryKHR],
    [['result', 'number'], Op.TypeInt, Op.TypeFloat],
    [['result', 'id', 'number'], Op.TypeVector, Op.TypeMatrix],
    [['result', 'id', 'dimension', 'number', 'number', 'number', 'number', 'format'], Op.TypeImage],
    [['result', 'storage', 'id'], Op.TypePointer],
    [['id', 'storage'], Op.TypeForwardPointer],
    [['result', 'string'], Op.String, Op.ExtInstImport],
    [['capability'], Op.Capability],
    [['string'], Op.Extension],
    [['addressing', 'memory'], Op.MemoryModel],
    [['model', 'id', 'string', 'id'], Op.EntryPoint],
    [['id', 'mode', 'number'], Op.ExecutionMode],
    [['id', 'string'], Op.Name],
    [['id', 'number', 'string'], Op.MemberName],
    [['id', 'number'], Op.Line],
    [['id', 'decoration', 'number'], Op.Decorate],
    [['id', 'number', 'decoration', 'number'], Op.MemberDecorate],
    [['id', 'selectionControl'], Op.SelectionMerge],
    [['id', 'id', 'loopControl', 'number'], Op.LoopMerge],
    [['id', 'id', 'case'], Op.Switch],
    [['id', 'id', 'id', 'imageOperand', 'id'], Op.ImageWrite],
    [typed('value'), Op.Constant, Op.SpecConstant],
    [typed('opcode', 'id'), Op.SpecConstantOp],
    [typed('id', 'extended', 'id'), Op.ExtInst],
    [typed('functionControl', 'id'), Op.Function],
    [typed('storage', 'id'), Op.Variable],
    [typed('id', 'number'), Op.ArrayLength, Op.CompositeExtract],
    [typed('id', 'id', 'number'), Op.VectorShuffle, Op.CompositeInsert],
    [typed('id', 'id', 'imageOperand', 'id'), Op.ImageSampleImplicitLod, Op.ImageSampleExplicitLod, Op.ImageFetch,
      Op.ImageRead, Op.ImageSparseSampleImplicitLod, Op.ImageSparseSampleExplicitLod, Op.ImageSparseFetch, Op.ImageSparseRead],
    [typed('id', 'id', 'id', 'imageOperand', 'id'), Op.ImageSampleDrefImplicitLod, Op.ImageSampleDrefExplicitLod,
      Op.ImageGather, Op.ImageDrefGather, Op.ImageSparseSampleDrefImplicitLod, Op.ImageSparseSampleDrefExplicitLod,
      Op.ImageSparseGather, Op.ImageSparseDrefGather],
  ];
  return new Map(rows.flatMap(([operands, ...opcodes]) => opcodes.map((opcode) => [opcode, operands])));
}
