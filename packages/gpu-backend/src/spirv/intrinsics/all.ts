import { lazy } from '@tepui/base';
import type { Module } from '../module';
import { atomicWriters } from './atomics';
import { BIT_CASTS } from './bit-cast';
import { matrixWriters } from './cooperative-matrices';
import { dotProductWriters } from './dot-products';
import type { IntrinsicWriters } from './intrinsic';
import { lookupIntrinsics } from './lookups';
import { orderingIntrinsics } from './ordering';
import { printfIntrinsics } from './printf';
import { raysAndMeshes } from './rays-and-meshes';
import { subgroupWriters } from './subgroups';

/** Each family has a file in this folder. */
export const allIntrinsics = /* @__PURE__ */ lazy(
  (): IntrinsicWriters<Module> => ({
    ...BIT_CASTS,
    ...atomicWriters(),
    ...dotProductWriters(),
    ...matrixWriters(),
    ...subgroupWriters(),
    ...lookupIntrinsics(),
    ...orderingIntrinsics(),
    ...printfIntrinsics(),
    ...raysAndMeshes(),
  }),
);
