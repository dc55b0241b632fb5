import { keywordTable } from '@tepui/glsl-parser';
import { writeDeviceSource } from '../ir/write-device-source';
import { cooperativeResult } from '../types/queries';
import { applyFunctionAttributes, readControlHints } from './attributes';
import {
  asHandle,
  asHandleType,
  asOpaque,
  asOpaqueType,
  checkHandleQualifiers,
  convertHandle,
  declareDefaultAccess,
  settleAccess,
} from './bindless';
import type { CheckerFamilies } from './context';
import { callMatrixFunction, checkMatrixHolder, constructMatrix, resolveMatrixType } from './cooperative-matrices';
import { assignFeedbackOffsets, checkMemberLocations, checkMemberOffsets } from './declarations/blocks/block-layouts';
import { checkPushConstant } from './declarations/blocks/blocks';
import {
  checkForwardDeclaration,
  checkReferenceHolder,
  declareReference,
  defineReference,
} from './declarations/blocks/references';
import { checkSharedBlocks } from './declarations/blocks/shared-blocks';
import { redeclareBuiltinBlock } from './declarations/builtins/builtin-blocks';
import { checkComponent } from './declarations/interface/interface-qualifiers';
import { checkPerVertexArray, sizeIfPerVertex } from './declarations/interface/per-vertex-arrays';
import {
  checkFeedbackLayout,
  checkFeedbackOffset,
  checkMemberFeedback,
  resolveFeedback,
} from './declarations/interface/transform-feedback';
import { addConstantId } from './declarations/qualifiers/added-constant-id';
import { layoutRules } from './declarations/qualifiers/layout-table';
import { checkCounterOverlaps, placeCounter, setCounterOffset } from './declarations/resources/atomic-counters';
import { checkBinding } from './declarations/resources/bindings';
import { checkImageQualifiers } from './declarations/resources/images';
import { checkPayload, checkPayloadArgument, checkShaderRecord } from './declarations/resources/payloads';
import {
  checkConstantId,
  hoistSpecializationConstant,
  lengthConstantFor,
} from './declarations/resources/specialization-constants';
import { checkSubpassInput } from './declarations/resources/uniforms';
import { checkCoverageTests, checkInterlockCall, declareFragmentOrder } from './declarations/stage/fragment-order';
import { declareStageInputs, declareStageOutputs } from './declarations/stage/later-layouts';
import { checkDerivativeGroup, declareQuadLayouts } from './declarations/stage/quad-layouts';
import { giveWorkgroupSize } from './declarations/stage/workgroup-size';
import { checkImageAccess } from './expressions/builtin-arguments';
import { checkPatchBarrier } from './expressions/builtin-call';
import { combineSampler, constructFromAddress } from './expressions/constructor';
import { checkGroupArguments } from './expressions/group-arguments';
import { checkNullInitializer } from './expressions/null-initializer';
import { checkPrintf } from './expressions/printf';
import { checkStep, computeAddress, convertReference, dereference, excuseAccess } from './expressions/references';
import { evaluateWithDefaults } from './expressions/specialization';
import { checkOwnVertex } from './expressions/static-use';
import { checkImplementation, checkNotOverloaded, declareSubroutineType } from './functions/subroutine';
import { checkStorageOnly } from './storage-only';

const laterWords = { keywordTable, layoutRules };
const varyingBlocks = { redeclareBuiltinBlock, checkMemberLocations };
const explicitLayouts = {
  checkBinding,
  checkMemberOffsets,
  assignFeedbackOffsets,
  checkFeedbackLayout,
  checkFeedbackOffset,
  checkMemberFeedback,
  resolveFeedback,
  checkComponent,
};
const storage = {
  checkImageQualifiers,
  checkImageAccess,
  setCounterOffset,
  placeCounter,
  checkCounterOverlaps,
  checkSharedBlocks,
  checkNullInitializer,
};
const vulkanResources = { checkPushConstant, checkSubpassInput, combineSampler };
const attributes = { readControlHints, applyFunctionAttributes };

/** The rules of every version of GLSL. */
export const CHECKER_FAMILIES: Required<CheckerFamilies> = {
  laterWords,
  includes: { writeDeviceSource },
  laterStages: {
    declareStageInputs,
    declareStageOutputs,
    checkPerVertexArray,
    sizeIfPerVertex,
    giveWorkgroupSize,
    checkPatchBarrier,
    checkOwnVertex,
  },
  payloads: { checkPayload, checkShaderRecord, checkPayloadArgument, constructFromAddress },
  bindless: {
    asHandle,
    asHandleType,
    asOpaque,
    asOpaqueType,
    checkHandleQualifiers,
    convertHandle,
    declareDefaultAccess,
    settleAccess,
  },
  fragmentOrder: { declareFragmentOrder, checkCoverageTests, checkInterlockCall },
  varyingBlocks,
  explicitLayouts,
  invocations: { checkGroupArguments, declareQuadLayouts, checkDerivativeGroup },
  storage,
  vulkanResources,
  attributes,
  references: {
    declareReference,
    checkForwardDeclaration,
    defineReference,
    checkReferenceHolder,
    dereference,
    convertReference,
    computeAddress,
    checkStep,
    excuseAccess,
  },
  sizedScalars: { checkStorageOnly },
  matrices: {
    resolveMatrixType,
    checkMatrixHolder,
    constructMatrix,
    matrixArithmeticType: cooperativeResult,
    callMatrixFunction,
  },
  printf: { checkPrintf },
  subroutines: { declareSubroutineType, checkImplementation, checkNotOverloaded },
  specialization: {
    checkConstantId,
    hoistSpecializationConstant,
    lengthConstantFor,
    addConstantId,
    evaluateWithDefaults,
  },
};

/** For vertex and fragment shaders of Vulkan GLSL 4.50, without specialisation or an extension that has a family. */
export const PLAIN_VULKAN_CHECKER_FAMILIES: CheckerFamilies = {
  laterWords,
  varyingBlocks,
  explicitLayouts,
  storage,
  vulkanResources,
  attributes,
};
