packages:
  - packages/*
  - apps/*
  - tools/*

# These ship their binaries as packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - webgpu
