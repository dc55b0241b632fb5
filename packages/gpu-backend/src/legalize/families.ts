import { gatherInfo } from '@tepui/nir';
import { NIR_INPUT } from '../check-arguments';
import { translateWithConstants } from '../constants/fix-constants';
import { listConstants } from '../constants/list-constants';
import { planAtomicCounter } from '../layout/plan-atomic-counters';
import { lowerMediump, wantsHalves } from '../mediump/lower-mediump';
import { lowerAtomicCounters } from './lower-atomic-counters';
import { lowerFtransform } from './lower-compatibility-builtins';
import { lowerCompatibilityVaryings } from './lower-compatibility-varyings';
import { normalizeRectangle } from './lower-texture-operands';
import { refuseHandles } from './refuse-gl-only';
import { separateAttributes } from './separate-attributes';

/** What the shared passes do for programs beyond ES 3.00. */
export const GPU_FAMILIES = {
  nirInput: NIR_INPUT,
  specialization: { translateWithConstants, listConstants },
  laterStages: { gatherInfo },
  desktop: { separateAttributes, normalizeRectangle },
  compatibility: { lowerFtransform, lowerCompatibilityVaryings },
  bindless: { refuseHandles },
  mediump: { wantsHalves, lowerMediump },
  storage: { planAtomicCounter, lowerAtomicCounters },
};

/** Those that an entry point hands to a back end. Linked programs of ES 1.00 and 3.00 need none. */
export type GpuFamilies = Partial<typeof GPU_FAMILIES>;
