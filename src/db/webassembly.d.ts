// Node has it, but TypeScript declares it only together with a browser's globals.
declare namespace WebAssembly {
  class Module {}
  function compile(bytes: Uint8Array): Promise<Module>;
}
