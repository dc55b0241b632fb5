packages:
  - packages/*
  - apps/*
  - tools/*

# These ship their binaries as packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild
  - koffi
  - webgpu

# Tests and examples use packages of any layer. The root cannot list them: npm reads it to install from a git URL.
publicHoistPattern:
  - "@tepui/*"
