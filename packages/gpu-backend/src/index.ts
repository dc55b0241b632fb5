export type * from './emit-options';
export type * from './layout/layout';
