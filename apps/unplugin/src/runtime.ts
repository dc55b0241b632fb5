// What a `?target=js` module imports. It is of the same build as the compiler that wrote the module.
export * from '@tepui/cpu-backend/runtime';
