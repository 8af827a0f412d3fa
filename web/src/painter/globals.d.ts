// What the worker shares with miniquad's gl.js.

interface PainterExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  onepad_text(size: number): number;
}

declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: PainterExports;
declare function UTF8ToString(start: number, size: number): string;
