export type * from './program';
export type * from './reflection/reflection';
