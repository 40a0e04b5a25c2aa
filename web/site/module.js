// (module (func (result v128) i32.const 0 i8x16.splat i8x16.popcnt))
const SIMD_PROBE = "0061736d010000000105016000017b030201000a0a0108004100fd0ffd620b";

const probe = Uint8Array.from(SIMD_PROBE.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));

/** Which of the two builds this browser can run. */
export const flavor = globalThis.WebAssembly?.validate(probe) ? "simd" : "plain";

/** @type {Promise<WebAssembly.Module> | null} */
let compiling = null;

/** The WebAssembly module, compiled once for all workers. A failure is not remembered. */
export function compiled() {
  compiling ??= compile().catch((error) => {
    compiling = null;
    throw error;
  });
  return compiling;
}

async function compile() {
  const response = await fetch(new URL(`${flavor}.wasm`, import.meta.url));
  // Streaming needs the right type, which not every static host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
