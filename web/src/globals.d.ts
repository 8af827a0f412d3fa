// What the page's scripts share with miniquad's gl.js, quad-snd's audio.js and the build.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  onepad_text(size: number): number;
  onepad_send(kind: number, number: number, x: number, y: number, z: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const plugins: unknown[];
declare const importObject: { env: Record<string, WebAssembly.ImportValue> };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: GameExports;
declare let audio_context: AudioContext | undefined;
declare function register_plugins(plugins: unknown[]): void;

/** The size of onepad.wasm, for the progress bar. */
declare const WASM_BYTES: number;
