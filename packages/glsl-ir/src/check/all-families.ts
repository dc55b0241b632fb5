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
import { checkInterfaceMember } from './declarations/blocks/interface-members';
import { checkLaterInstance, defaultsOfBlock } from './declarations/blocks/later-blocks';
import {
  checkForwardDeclaration,
  checkReferenceHolder,
  declareReference,
  defineReference,
} from './declarations/blocks/references';
import { checkSharedBlocks } from './declarations/blocks/shared-blocks';
import { redeclareBuiltinBlock, refuseLeftOut } from './declarations/builtins/builtin-blocks';
import { requireVulkanLocation } from './declarations/interface/inputs-outputs';
import { checkComponent, withoutVaryingOut } from './declarations/interface/interface-qualifiers';
import { checkPerVertexArray, sizeIfPerVertex } from './declarations/interface/per-vertex-arrays';
import {
  checkFeedbackLayout,
  checkFeedbackOffset,
  checkMemberFeedback,
  resolveFeedback,
} from './declarations/interface/transform-feedback';
import { checkSubroutineQualifiers } from './declarations/parameters';
import { checkAddedConstantId } from './declarations/qualifiers/added-constant-id';
import { keywordRules } from './declarations/qualifiers/later-keywords';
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
import { checkSubpassInput, checkUniform } from './declarations/resources/uniforms';
import { redeclareWithSize } from './declarations/sized-redeclaration';
import { declareLaterDefault } from './declarations/stage/default-layouts';
import { checkCoverageTests, checkInterlockCall, declareFragmentOrder } from './declarations/stage/fragment-order';
import { declareStageInputs, declareStageOutputs } from './declarations/stage/later-layouts';
import { checkDerivativeGroup, declareQuadLayouts } from './declarations/stage/quad-layouts';
import { requireStage } from './declarations/stage/required-stage';
import { LAYOUT_DESCRIPTIONS } from './declarations/stage/stage-layout';
import { giveWorkgroupSize } from './declarations/stage/workgroup-size';
import { checkImageAccess } from './expressions/builtin-arguments';
import { checkPatchBarrier } from './expressions/builtin-call';
import { combineSampler, constructFromAddress } from './expressions/constructor';
import { copyBlock } from './expressions/copy-block';
import { checkGroupArguments } from './expressions/group-arguments';
import { checkList } from './expressions/initializer-list';
import {
  checkBufferRead,
  checkImageArgument,
  checkInMemory,
  dropFalseWriteonly,
  forgiveRead,
  whyNotStored,
} from './expressions/memory-access';
import { checkNullInitializer } from './expressions/null-initializer';
import { isSizedFromOutside, unsizedLength } from './expressions/open-arrays';
import { bestMatch } from './expressions/overloads';
import { checkPrintf } from './expressions/printf';
import { checkStep, computeAddress, convertReference, dereference, excuseAccess } from './expressions/references';
import { evaluateWithDefaults } from './expressions/specialization';
import { checkOwnVertex } from './expressions/static-use';
import { callSelected } from './expressions/subroutine-call';
import { checkImplementation, checkNotOverloaded, declareSubroutineType } from './functions/subroutine';
import { checkStorageOnly } from './storage-only';

const laterWords = { keywordTable, keywordRules, layoutRules, layoutDescriptions: LAYOUT_DESCRIPTIONS };
const laterVersions = {
  declareLaterDefault,
  redeclareWithSize,
  checkSubroutineQualifiers,
  bestMatch,
  checkList,
  unsizedLength,
  isSizedFromOutside,
  copyBlock,
  checkUniform,
  defaultsOfBlock,
  checkLaterInstance,
  withoutVaryingOut,
};
const varyingBlocks = { refuseLeftOut, checkInterfaceMember, redeclareBuiltinBlock, checkMemberLocations };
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
  checkBufferRead,
  forgiveRead,
  dropFalseWriteonly,
  whyNotStored,
  checkImageArgument,
  checkInMemory,
  checkImageQualifiers,
  checkImageAccess,
  setCounterOffset,
  placeCounter,
  checkCounterOverlaps,
  checkSharedBlocks,
  checkNullInitializer,
};
const vulkanResources = { requireVulkanLocation, checkSubpassInput, combineSampler };
const attributes = { readControlHints, applyFunctionAttributes };

/** The rules of every version of GLSL. */
export const CHECKER_FAMILIES: Required<CheckerFamilies> = {
  laterWords,
  laterVersions,
  includes: { writeDeviceSource },
  laterStages: {
    requireStage,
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
  subroutines: { callSelected, declareSubroutineType, checkImplementation, checkNotOverloaded },
  specialization: {
    checkConstantId,
    hoistSpecializationConstant,
    lengthConstantFor,
    checkAddedConstantId,
    evaluateWithDefaults,
  },
};

/** For vertex and fragment shaders of Vulkan GLSL 4.50, without specialisation or an extension that has a family. */
export const PLAIN_VULKAN_CHECKER_FAMILIES: CheckerFamilies = {
  laterWords,
  laterVersions,
  varyingBlocks,
  explicitLayouts,
  storage,
  vulkanResources,
  attributes,
};
