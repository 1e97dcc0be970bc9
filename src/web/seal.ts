import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  randomBytes,
  randomUUID,
  timingSafeEqual,
} from "node:crypto";

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The last group of a UUID, all of which is random. */
const SALT_LENGTH = 12;

/** Signs and encrypts what the site hands to browsers. Each purpose has a key of its own. */
export class Seal {
  readonly #key: Buffer;

  constructor(secret: string, purpose: string) {
    this.#key = createHmac("sha256", secret).update(purpose).digest();
  }

  /** Salted anew each time, so that the sizes of compressed pages cannot give a signature away. */
  sign(text: string): string {
    return this.#signature(randomUUID().slice(-SALT_LENGTH), text);
  }

  verify(text: string, signature: string): boolean {
    const expected = Buffer.from(this.#signature(signature.slice(0, SALT_LENGTH), text));
    const given = Buffer.from(signature);
    return expected.length === given.length && timingSafeEqual(expected, given);
  }

  close(value: unknown): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#key, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64url");
  }

  /** Gives back what was closed, or nothing if this seal did not close it. */
  open(sealed: string): unknown {
    const bytes = Buffer.from(sealed, "base64url");
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const options = { authTagLength: TAG_BYTES };
      const decipher = createDecipheriv("aes-256-gcm", this.#key, nonce, options);
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const text = decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES));
      return JSON.parse(Buffer.concat([text, decipher.final()]).toString());
    } catch {
      return undefined;
    }
  }

  #signature(salt: string, text: string): string {
    return salt + createHmac("sha256", this.#key).update(`${salt} ${text}`).digest("base64url");
  }
}
