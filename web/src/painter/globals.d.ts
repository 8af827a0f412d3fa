// What the painter shares with miniquad's gl.js and the page.

interface PainterElement {
  port: MessagePort;
  /** An HTML canvas, of which the painter uses only what an offscreen one has too. */
  surface: OffscreenCanvas;
}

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
