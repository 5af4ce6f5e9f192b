import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { close, listen } from "../../cli/local/servers";

const derive = (key, salt, info, length) => Buffer.from(hkdfSync("sha256", key, salt, info, length));

/** As a browser does it (RFC 8291), with nothing from the library that encrypted it. */
function decrypt(body, { ecdh, auth }) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const sealed = body.subarray(21 + body[20]);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), senderKey]);
  const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** Whether the request is signed by the key that the browser subscribed with (RFC 8292). */
function isSignedBy(publicKey, authorization) {
  const [, signed, signature] = authorization.match(/t=([^.]+\.[^.]+)\.([^,]+)/);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  return verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
}

/** A push service on loopback. `post` sends there whatever was meant for a vendor's. */
export async function startPushService() {
  const devices = [];
  const server = createServer(async (request, response) => {
    const device = devices[Number(request.url.split("/").at(-1))];
    const body = await buffer(request);
    const status = isSignedBy(device.publicKey, request.headers.authorization) ? device.status : 403;
    if (status === 201) device.received.push(decrypt(body, device));
    device.urgency = request.headers.urgency;
    response.writeHead(status).end();
  });
  const origin = `http://127.0.0.1:${await listen(server)}`;

  return {
    post: (endpoint, request) => fetch(origin + new URL(endpoint).pathname, request),
    close: () => close(server),

    subscribe(publicKey) {
      const ecdh = createECDH("prime256v1");
      const auth = randomBytes(16);
      const subscription = {
        endpoint: `https://fcm.googleapis.com/fcm/send/${devices.length}`,
        keys: { p256dh: ecdh.generateKeys().toString("base64url"), auth: auth.toString("base64url") },
      };
      devices.push({ ecdh, auth, publicKey, subscription, status: 201, received: [] });
      return devices.at(-1);
    },
  };
}
