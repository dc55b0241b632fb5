export { link } from './link';
export type { LinkOptions, TransformFeedbackOptions } from './link-options';
export type * from './program';
export type * from './reflection/reflection';
