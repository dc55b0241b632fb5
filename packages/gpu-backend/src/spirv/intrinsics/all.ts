import { lazy } from '@tepui/base';
import type { Module } from '../module';
import { BIT_CASTS } from './bit-cast';
import type { IntrinsicWriters } from './intrinsic';
import { lookupIntrinsics } from './lookups';
import { orderingIntrinsics } from './ordering';
import { printfIntrinsics } from './printf';
import { raysAndMeshes } from './rays-and-meshes';

/** Each family has a file in this folder. */
export const allIntrinsics = /* @__PURE__ */ lazy(
  (): IntrinsicWriters<Module> => ({
    ...BIT_CASTS,
    ...lookupIntrinsics(),
    ...orderingIntrinsics(),
    ...printfIntrinsics(),
    ...raysAndMeshes(),
  }),
);
