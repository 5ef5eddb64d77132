// How a guest knows the host from anyone else who has the link: the link's secret is the hash of a
// public key, and only the host can sign with it.
const KEY = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };

export type Proof = { x: string; y: string; signature: string };

export const hex = (bytes: Uint8Array) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
const encoded = (text: string) => new TextEncoder().encode(text);

async function secretOf({ x, y }: JsonWebKey): Promise<string> {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", encoded(`${x}.${y}`)), 0, 16));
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
