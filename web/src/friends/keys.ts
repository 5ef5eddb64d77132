// How a guest knows the host from anyone else who has the link: the link's secret is the hash of a
// public key, and only the host can sign with it.
const KEY = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };

export type Proof = { x: string; y: string; signature: string };

export const hex = (bytes: Uint8Array) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
const encoded = (text: string) => new TextEncoder().encode(text);

const digest = async (text: string) =>
  hex(new Uint8Array(await crypto.subtle.digest("SHA-256", encoded(text))));

const secretOf = async ({ x, y }: JsonWebKey) => (await digest(`${x}.${y}`)).slice(0, 32);

/** To a seat that was taken under an earlier invitation: see `Hello` in `browser/hosting.py`. */
export async function claim(secret: string, earlier: { secret: string; token: string }) {
  const id = await digest(`guest-${await digest(earlier.secret + earlier.token)}`);
  return digest(secret + id);
}

export async function newKeys(): Promise<{ secret: string; key: string }> {
  const { privateKey } = await crypto.subtle.generateKey(KEY, true, ["sign"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  return { secret: await secretOf(key), key: JSON.stringify(key) };
}

/** `channel` names one connection, so the proof is of no use to someone who passes it on. */
export async function prove(key: string, channel: string): Promise<Proof> {
  const parts = JSON.parse(key);
  const signer = await crypto.subtle.importKey("jwk", parts, KEY, false, ["sign"]);
  const signed = new Uint8Array(await crypto.subtle.sign(SIGNING, signer, encoded(channel)));
  return { x: parts.x, y: parts.y, signature: btoa(String.fromCharCode(...signed)) };
}

export async function isProved(proof: Proof, secret: string, channel: string): Promise<boolean> {
  try {
    const key = { kty: "EC", crv: KEY.namedCurve, x: proof.x, y: proof.y };
    if ((await secretOf(key)) !== secret) return false;
    const checker = await crypto.subtle.importKey("jwk", key, KEY, false, ["verify"]);
    const signature = fromBase64(proof.signature);
    return await crypto.subtle.verify(SIGNING, checker, signature, encoded(channel));
  } catch {
    return false;
  }
}
