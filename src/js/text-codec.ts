// Jest's jsdom has neither TextEncoder nor TextDecoder. The bundler puts these exports in place of
// both globals, in the generated glue too. The stand-ins cover only what this package calls.

class Encoder {
  encode(text: string): Uint8Array {
    const wellFormed = text.replace(/\p{Cs}/gu, '\ufffd');
    return Uint8Array.from(unescape(encodeURIComponent(wellFormed)), (byte) => byte.charCodeAt(0));
  }

  encodeInto(text: string, target: Uint8Array): TextEncoderEncodeIntoResult {
    let read = 0;
    let written = 0;
    for (const character of text) {
      const bytes = this.encode(character);
      if (written + bytes.length > target.length) break;
      target.set(bytes, written);
      read += character.length;
      written += bytes.length;
    }
    return { read, written };
  }
}

class Decoder {
  decode(bytes: Iterable<number> = []): string {
    return decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  }
}

export const TextEncoder = globalThis.TextEncoder ?? Encoder;
export const TextDecoder = globalThis.TextDecoder ?? Decoder;
