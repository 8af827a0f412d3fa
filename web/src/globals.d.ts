// What the page's scripts share with quad-snd's audio.js and the build.

interface GameExports {
  memory: WebAssembly.Memory;
  onepad_frame(milliseconds: number, mayPaint: boolean): number;
  onepad_text(size: number): number;
  onepad_send(kind: number, number: number, x: number, y: number, z: number): void;
}

declare let audio_context: AudioContext | undefined;
declare function register_plugin(imports: { env: WebAssembly.ModuleImports }): void;

/** The size of onepad.wasm, for the progress bar. */
declare const WASM_BYTES: number;
