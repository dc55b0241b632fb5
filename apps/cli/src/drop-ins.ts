// The stand-ins for glslc and glslang, as a script of their own. A build starts them once for each file.
export { run as runGlslang } from './drop-in/glslang';
export { run as runGlslc } from './drop-in/glslc';
