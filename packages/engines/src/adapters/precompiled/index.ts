export { addPrecompiled, type Precompiled } from './store';
