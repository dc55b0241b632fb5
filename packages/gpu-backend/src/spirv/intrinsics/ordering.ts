/** Clocks and critical sections. */

import { SCOPES, UINT } from '@tepui/glsl-ir';
import type { Module } from '../module';
import { addForInterlock } from '../rasterization';
import { Op } from '../spec';
import { scalarId, typeId } from '../types';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

function clock(scope: number, feature: string): IntrinsicWriter<Module> {
  return {
    addNeeds({ capabilities, features }) {
      capabilities.add('ShaderClockKHR');
      features.add(feature);
    },
    write: (m, { type }) => m.emit(Op.ReadClockKHR, typeId(m, type), [scalarId(m, UINT, scope)]),
  };
}

function interlock(opcode: number): IntrinsicWriter<Module> {
  return {
    addNeeds: (needs, _, shader) => addForInterlock(needs, shader),
    write(m) {
      m.code.add(opcode, []);
      return 0;
    },
  };
}

export function orderingIntrinsics(): IntrinsicWriters<Module> {
  return {
    clock: clock(SCOPES.Subgroup, 'shaderSubgroupClock'),
    clockRealtime: clock(SCOPES.Device, 'shaderDeviceClock'),
    beginInvocationInterlock: interlock(Op.BeginInvocationInterlockEXT),
    endInvocationInterlock: interlock(Op.EndInvocationInterlockEXT),
  };
}
