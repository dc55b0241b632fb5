export { createDirectoryStore } from './node/directory-store';
