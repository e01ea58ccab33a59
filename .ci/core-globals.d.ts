// All that the core may use beyond the language itself. Browsers and Node both have these.

declare function atob(text: string): string;
declare function btoa(bytes: string): string;

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

interface ImportMeta {
  glob(pattern: string, options: { eager: true; import: string }): Record<string, unknown>;
}
